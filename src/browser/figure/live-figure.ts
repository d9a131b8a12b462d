// Brings one figure to life: runs it on the page's clock, paints it, and reports to its shell.
import type { Figure } from '../../kit/define/figure.ts';
import type { InputEvent } from '../../kit/define/input.ts';
import { Waiting } from '../../kit/define/waiting.ts';
import { consoleOf, type Console } from '../../kit/run/controls.ts';
import { glide } from '../../kit/run/glide.ts';
import { handlesOf, type Handle } from '../../kit/run/handles.ts';
import { enterNumber } from '../../kit/run/param-limits.ts';
import { posedMoment, Run, type Moment } from '../../kit/run/run.ts';
import { sliderScale } from '../../kit/run/slider-scale.ts';
import { stageOf, type Stage } from '../../kit/run/stage.ts';
import { readFigurePermalink } from '../../kit/share/figure-permalink.ts';
import { PermalinkError } from '../../kit/share/permalink.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import { Surface } from '../canvas/surface.ts';
import { prefersCalm } from '../page/reduced-motion.ts';
import { litTerms, onTermsChange } from '../page/terms.ts';
import { frameBudget, wake, wakeNow, type Ticker } from '../platform/clock.ts';
import { attachDragging } from './dragging.ts';
import type { GameSession } from './game-session.ts';
import { liveValuesOf } from './live-values.ts';
import { attachPointing } from './pointing.ts';

export interface Report {
  readonly console: Console | null;
  readonly description: string;
  readonly notice: string;
  readonly failed: boolean;
}

export class LiveFigure {
  readonly id: string;
  readonly root: HTMLElement;
  readonly run: Run;
  /** The state that Reset returns to. */
  readonly opening: Moment;
  readonly surface: Surface;
  stage: Stage | null = null;
  session: GameSession | null = null;
  dragging = false;

  notice = '';
  /** Called whenever the report changes. */
  readonly watchers = new Set<(report: Report) => void>();
  /** Aborting it removes every listener that the figure has outside itself. */
  readonly listening = new AbortController();
  /** What the shell is showing. Its console is null until the first paint. */
  report: Report = { console: null, description: '', notice: '', failed: false };

  private readonly showValues: ReturnType<typeof liveValuesOf>;
  private gliding: ((seconds: number) => boolean) | null = null;
  private followPointers: (() => void) | null = null;
  private awaitsReader: boolean;
  private stale = true;
  private waiting = false;
  private halted = false;
  private unspent = 0;

  constructor(figure: Figure, root: HTMLElement) {
    const canvas = root.querySelector('canvas') as HTMLCanvasElement;
    this.root = root;
    this.id = this.root.dataset.figure ?? '';

    this.showValues = liveValuesOf(this.id);
    this.opening = posedMoment(figure, JSON.parse(this.root.dataset.pose ?? '{}'));
    this.run = new Run(figure, this.opening);
    this.awaitsReader = !!figure.simulation?.autoplay && !prefersCalm() && !this.concealed;
    this.surface = new Surface(
      canvas,
      this.listening.signal,
      () => this.redraw(),
      () => this.onSeen(),
    );
    attachDragging(this, canvas.parentElement as HTMLElement);
    if (figure.simulation?.pointer) this.followPointers = attachPointing(this, canvas);
    onTermsChange(() => {
      this.stale = true;
      if (this.surface.seen) wake(this.tick);
    }, this.listening.signal);
  }

  /** Whether a slide is hiding the readouts. */
  private get concealed(): boolean {
    return 'concealed' in this.root.dataset;
  }

  redraw(): void {
    this.stale = true;
    wake(this.tick);
  }

  /** Every change goes through here, so that a figure that throws takes nothing else with it. */
  act(change: (run: Run) => unknown): void {
    this.gliding = null;
    try {
      change(this.run);
    } catch (error) {
      // The next frame asks again, and waits for the answer.
      if (!(error instanceof Waiting)) this.fail(error);
    }
    this.redraw();
  }

  /** Gives the simulation an event, and the time in which to act on it. */
  send(event: InputEvent): void {
    this.act(({ player, controller, figure }) => {
      if (!player) return;
      if (figure.game && player.step < player.playback.head) player.seek(player.playback.head);
      controller.events.push(event);
      player.resume();
    });
  }

  /** Looks the handle up afresh, since several keys can come between two frames. */
  moveHandle(name: string, move: (handle: Handle) => void): void {
    this.act((run) =>
      handlesOf(run)
        .filter((handle) => handle.name === name)
        .forEach(move),
    );
  }

  type(name: string, value: Vec2 | number): void {
    const param = this.run.figure.params[name];
    if (param?.kind === 'range')
      this.act((run) => run.set({ [name]: enterNumber(param, value as number) }));
    else this.moveHandle(name, (handle) => handle.type(value));
  }

  slide(name: string, position: number): void {
    const param = this.run.figure.params[name];
    if (param.kind === 'range') this.type(name, sliderScale(param).valueAt(position));
  }

  togglePlay(): void {
    this.awaitsReader = false;
    const { player, figure } = this.run;
    if (!player) return;
    if (player.playing) return this.act(() => player.pause());
    const { step, head } = player.playback;
    const banner = step === head && this.stage && figure.game?.banner(this.stage.situation);
    if (banner && banner.buttons[0]) return this.session?.press(banner.buttons[0].action);
    this.session?.focus();
    this.act(() => player.play());
  }

  showCase(name: string): void {
    const found = this.run.figure.cases?.[name];
    if (!found) return;
    this.awaitsReader &&= found.step === undefined;
    const atOnce = !!this.run.player || prefersCalm();
    this.act((run) =>
      atOnce ? run.apply(found) : (this.gliding = glide(run, found.params ?? {})),
    );
  }

  open(moment: Moment, notice = ''): void {
    this.awaitsReader = false;
    this.notice = notice;
    this.report = { ...this.report, failed: false };
    if (this.halted) this.halted = this.waiting = false;
    this.act((run) => run.open(this.session?.withKept(moment) ?? moment));
  }

  reset(): void {
    this.open(this.opening);
    if (this.run.player) this.run.player.slow = false;
  }

  async openPermalink(state: string): Promise<void> {
    this.awaitsReader = false;
    try {
      this.open(await readFigurePermalink(this.run.figure, state));
    } catch (error) {
      if (!(error instanceof PermalinkError)) throw error;
      this.open(this.opening, `${error.message}, so the figure is in its usual opening state.`);
    }
  }

  /** Stops where it is, with an answer that it was waiting for never to come. */
  halt(): void {
    this.run.player?.pause();
    this.gliding = null;
    this.halted = true;
    this.publish({ console: this.stage && this.consoleFor(this.stage) });
  }

  /** For a figure that has been taken off the page. */
  dispose(): void {
    this.halted = true;
    this.listening.abort();
  }

  private onSeen(): void {
    const { seen } = this.surface;
    if (seen === 0) this.session?.pause();
    if (seen >= 0.6 && this.awaitsReader) {
      this.awaitsReader = false;
      this.run.player?.resume();
      this.stale = true;
    }
    // The first painting runs much code for the first time, so it is kept out of the frame.
    if (this.stage) wake(this.tick);
    else wakeNow(this.tick);
  }

  private fail(error: unknown): void {
    if (!this.report.failed) console.error(`The figure ${this.id} stopped.`, error);
    this.run.player?.pause();
    this.publish({ failed: true });
  }

  private readonly tick: Ticker = (seconds) => this.frame(seconds);

  private *frame(seconds: number): Generator<void, boolean> {
    const { player } = this.run;
    const stopped = (): boolean => this.report.failed || this.halted;
    const moving = (): boolean =>
      (!!player?.busy || !!this.gliding) && (this.surface.seen > 0 || !player?.playing);
    if (stopped()) return false;
    this.unspent += seconds;
    if (this.waiting) return moving();
    try {
      // The still is showing, so the way to the opening step needn't be drawn.
      while (!this.stage && player?.arrive(frameBudget()) === false) yield;
      if (moving()) this.advance();
      yield;
      if (this.stale && !stopped()) yield* this.paint();
    } catch (error) {
      if (error instanceof Waiting) this.retryAfter(error.until);
      else this.fail(error);
    }
    this.unspent = 0;
    return moving();
  }

  private retryAfter(answer: Promise<unknown>): void {
    this.waiting = true;
    void answer.then(() => {
      this.waiting = false;
      wakeNow(this.tick);
    });
  }

  private advance(): void {
    const { player, controller } = this.run;
    this.stale = true;
    if (this.gliding && !this.gliding(this.unspent)) this.gliding = null;
    this.followPointers?.();
    controller.narrow = !!this.followPointers && this.surface.narrow;
    player?.tick(this.unspent, frameBudget());
  }

  private consoleFor(stage: Stage): Console {
    return consoleOf(this.run, stage, this.session?.best);
  }

  private publish(changes: Partial<Report>): void {
    this.report = { ...this.report, ...changes };
    this.watchers.forEach((watcher) => watcher(this.report));
  }

  private *paint(): Generator<void> {
    const { run, surface, concealed, notice } = this;
    const options = {
      width: surface.width,
      narrow: surface.narrow,
      lit: litTerms(),
      calm: prefersCalm(),
      concealed,
    };
    const stage = stageOf(run, options, this.dragging ? this.stage?.layout : undefined);
    this.stale = false;
    if (!this.dragging) yield;
    const painting = surface.paint(stage.picture);
    // Only the first may be broken off, since the canvas is hidden until it is over.
    if (this.stage) Array.from(painting);
    else {
      yield* painting;
      yield;
    }
    this.stage = stage;
    this.showValues(run.figure.values?.(stage.situation) ?? {});
    // A screen reader is told on release or pause, not on every frame.
    const settled = !this.report.console || (!this.dragging && !this.gliding && !run.player?.busy);
    const description = settled ? run.figure.describe(stage.situation) : this.report.description;

    this.publish({ console: this.consoleFor(stage), description, notice });
    if (!('ready' in this.root.dataset)) this.root.dataset.ready = '';
  }
}
