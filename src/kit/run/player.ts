// Runs a playback against the reader's clock: play, pause, step, scrub and slow motion.
import { clamp } from '../../physics/math/scalar.ts';
import type { Figure } from '../define/figure.ts';
import type { Values } from '../define/params.ts';
import { sameValue } from '../define/values.ts';
import { panelsOf } from '../render/layout.ts';
import type { Controller } from './controller.ts';
import type { Playback } from './playback.ts';
import { blendStates, cloneState } from './state.ts';

const SLOW_MOTION = 0.2;
/** A frame that comes later than this is caught up only this far. */
const LONGEST_CATCH_UP = 0.1;
/** Browsers round their clocks, so a step this nearly due is taken, or frames would get none and then two. */
const EARLIEST = 0.0015;
/** A gap this long is a hidden tab or a sleeping laptop, and counts as no time at all. */
const LONGEST_FRAME = 0.5;

export class Player {
  playback: Playback;
  playing = false;
  slow = false;
  /** The live params, which the reader may have changed since the last step. */
  settings: Values = {};
  private narrow = false;
  private target: number | null = null;
  private owed = 0;
  private previous: unknown = null;
  private changed = false;
  private atOpening = true;
  private readonly figure: Figure;
  private readonly controller: Controller;
  private readonly onStep: () => void;

  /** `onStep` is called after each step of new history. */
  constructor(figure: Figure, controller: Controller, playback: Playback, onStep: () => void) {
    this.onStep = onStep;
    this.figure = figure;
    this.controller = controller;
    this.playback = playback;
  }

  /** Whether it needs more frames. */
  get busy(): boolean {
    return this.playing || this.target !== null;
  }

  get seeking(): boolean {
    return this.target !== null;
  }

  /** Whether it is still where it opened, having been neither played nor wound. */
  get untouched(): boolean {
    return this.atOpening;
  }

  /** The step it is at, or on its way to. */
  get step(): number {
    return this.target ?? this.playback.step;
  }

  /** The state to draw, which while playing lies between the last two steps. */
  get shownState(): unknown {
    const { state, dt } = this.playback;
    if (!this.playing || !this.previous) return state;
    const longestGlide = panelsOf(this.figure)[0][1].view.width / 8;
    return blendStates(this.previous, state, clamp(this.owed / dt, 0, 1), longestGlide);
  }

  load(playback: Playback, step: number): void {
    this.playback = playback;
    this.settings = {};
    this.changed = false;
    this.previous = null;
    this.target = Math.min(step, playback.length);
  }

  /** Waits at `step`. A `posed` run is there only for the sake of its still. */
  open(playback: Playback, step: number, posed: boolean): void {
    this.pause();
    this.load(playback, step);
    this.atOpening = posed;
  }

  change(settings: Values): void {
    this.settings = { ...this.settings, ...settings };
    this.changed = true;
  }

  /** As the Play button: a run that is over, or only posed for its still, begins again. */
  play(): void {
    const { playback, figure } = this;
    const posed = this.atOpening && playback.length < Infinity && !figure.simulation?.autoplay;
    const over = this.target === null ? playback.finished : this.target >= playback.length;
    if (!figure.game && !figure.simulation?.grips && (posed || over)) this.seek(0);
    else if (playback.step >= playback.length) this.seek(0);
    this.resume();
  }

  resume(): void {
    if (!this.playing) this.owed = this.figure.simulation?.smooth === false ? 0 : this.playback.dt;
    this.playing = true;
    this.atOpening = false;
  }

  pause(): void {
    this.playing = false;
    this.previous = null;
  }

  setSlow(slow: boolean): void {
    this.slow = slow;
  }

  seek(step: number): void {
    const { history, length } = this.playback;
    this.pause();
    this.atOpening = false;
    this.target = Math.max(history.first, Math.min(step, length));
  }

  stepBy(steps: 1 | -1): void {
    this.pause();
    const { length, options } = this.playback;
    // A step that may have to wait for an answer is left to the frames, unless there is input for it.
    const atOnce = !options.interruptible || this.controller.active;
    if (steps === 1 && this.target === null && this.step < length && atOnce) {
      this.atOpening = false;
      this.advance();
    } else this.seek(this.step + steps);
  }

  /**
   * Spends `seconds` of the reader's time. A device that runs `outOfTime` just goes slower. This is
   * `takeFixedSteps` with ways out of its loop, and a property test holds it to that.
   */
  tick(seconds: number, outOfTime: () => boolean, narrow = false): void {
    this.narrow = narrow && !!this.figure.simulation?.pointer;
    if (!this.arrive(outOfTime) || !this.playing || seconds > LONGEST_FRAME) return;
    const { dt } = this.playback;
    this.owed = Math.min(
      this.owed + seconds * (this.slow ? SLOW_MOTION : 1),
      dt + LONGEST_CATCH_UP,
    );
    const early = Math.min(EARLIEST, dt / 10);
    while (this.playing && this.target === null && this.owed + early >= dt) {
      if (this.playback.step < this.playback.length) this.advance();
      this.owed -= dt;
      if (this.playback.finished && !this.controller.active) this.finish();
      if (outOfTime()) this.owed = ((this.owed + early) % dt) - early;
    }
  }

  /** Goes on with any seek that is under way, and says whether it is over. */
  arrive(outOfTime?: () => boolean): boolean {
    if (this.target === null) return true;
    if (!this.playback.seek(this.target, outOfTime)) return false;
    this.target = null;
    if (!this.changed) this.settings = this.playback.settings;
    return true;
  }

  private finish(): void {
    // A game's replay goes straight past the banners that were answered at the time.
    if (this.playback.step < this.playback.head && this.figure.game) return;
    if (!this.figure.simulation?.loop) return this.pause();
    this.seek(0);
    this.resume();
  }

  private advance(): void {
    const { playback, controller, figure } = this;
    const previous =
      this.playing && figure.simulation?.smooth !== false ? cloneState(playback.state, true) : null;
    // A game's past can be watched but not changed.
    const replaying =
      playback.step < playback.head && (!!figure.game || !(controller.active || this.changed));
    playback.advance(replaying ? undefined : controller.read(this.settings, this.narrow));
    this.previous = previous;
    controller.clearEvents();
    if (!replaying) {
      this.changed = false;
      return this.onStep();
    }
    if (!this.changed && !sameValue(this.settings, playback.settings))
      this.settings = playback.settings;
    if (figure.game && playback.step === playback.head) this.pause();
  }
}
