// A figure in use: its params as the reader has set them, and its simulation if it has one.
import type { AnySituation, Case, Figure } from '../define/figure.ts';
import type { Banner } from '../define/game.ts';
import type { LogEntry } from '../define/input.ts';
import { defaultsOf, type Values } from '../define/params.ts';
import { sameValue } from '../define/values.ts';
import type { Provenance } from '../share/provenance.ts';
import { Controller } from './controller.ts';
import { glide } from './glide.ts';
import { Playback } from './playback.ts';
import { Player } from './player.ts';

/** All that it takes to bring a figure back to one state. */
export interface Moment {
  readonly params: Values;
  readonly seed: number;
  readonly step: number;
  readonly log: readonly LogEntry[];
  /** Live params changed since the last step. */
  readonly settings: Values;
}

export const FIRST_SEED = 1;

export function openingOf(figure: Figure, params: Partial<Values> = {}): Moment {
  return {
    params: { ...defaultsOf(figure.params), ...params } as Values,
    seed: FIRST_SEED,
    step: figure.simulation?.opening ?? 0,
    log: [],
    settings: {},
  };
}

export class Run {
  readonly figure: Figure;
  readonly controller = new Controller();
  readonly player: Player | null = null;
  private home: { moment: Moment; provenance: Provenance };
  private whose: Provenance = 'own';
  /** Whether someone else played the steps up to where it opened. */
  private inherited = false;
  private readonly stepWatchers = new Set<(situation: AnySituation) => void>();
  private kept: Partial<Values> = {};
  private gliding: ReturnType<typeof glide> | null = null;
  private base: Values;
  private seed: number;
  private uses: unknown;

  constructor(figure: Figure, moment = openingOf(figure)) {
    this.figure = figure;
    this.home = { moment, provenance: 'own' };
    this.uses = figure.uses;
    this.base = moment.params;
    this.seed = moment.seed;
    const playback = this.begin(moment.log);
    if (playback) {
      this.player = new Player(figure, this.controller, playback, () => this.afterStep());
      this.wind(playback, moment);
    }
  }

  get params(): Values {
    return { ...this.base, ...this.player?.settings };
  }

  /** The state that Reset returns to. */
  get opening(): Moment {
    return this.home.moment;
  }

  get provenance(): Provenance {
    return this.whose;
  }

  /** Whether every step was the reader's own doing, on the game's own physics, so that its score counts. */
  get earned(): boolean {
    return !this.inherited && !this.borrowed;
  }

  /** What a game keeps of the player's work. It outlives every restart. */
  get work(): Partial<Values> {
    return this.kept;
  }

  /** Whether it needs more frames. */
  get busy(): boolean {
    return !!this.gliding || !!this.player?.busy;
  }

  /** Whether it is running on someone else's physics. */
  get borrowed(): boolean {
    return this.uses !== this.figure.uses;
  }

  /** A game's banner, unless it has been answered or the reader is watching the past. */
  banner(situation?: AnySituation): Banner | null {
    const { player, controller, figure } = this;
    if (!figure.game || !player || player.step < player.playback.head) return null;
    if (controller.events.some(({ type }) => type === 'action')) return null;
    return figure.game.banner(situation ?? this.situation());
  }

  situation(state = this.player?.shownState): AnySituation {
    const { params } = this;
    return { ...params, ...this.figure.measure?.(params, state, this.uses), state } as AnySituation;
  }

  /** Finishes any seek at once. A browser lets the player spread it over frames instead. */
  settle(): this {
    this.player?.arrive();
    return this;
  }

  /** Spends `seconds` of the reader's time. */
  tick(seconds: number, outOfTime: () => boolean, narrow: boolean): void {
    const { gliding } = this;
    // Each move of a glide is a `set`, and any `set` ends a glide.
    if (gliding) this.gliding = gliding(seconds) ? gliding : null;
    this.player?.tick(seconds, outOfTime, narrow);
  }

  glideTo(params: Partial<Values>): void {
    this.gliding = glide(this, params);
  }

  /** Calls back after each new step of a game. */
  onGameStep(watcher: (situation: AnySituation) => void): void {
    this.stepWatchers.add(watcher);
  }

  /** Opens again, with work that a game had stored. */
  restoreWork(work: Partial<Values>): void {
    this.kept = work;
    this.reset();
  }

  /** Opens a state that Reset will return to, as an embed does. */
  makeHome(moment: Moment, provenance: Provenance): void {
    this.home = { moment, provenance };
    this.reset();
  }

  reset(): void {
    this.open(this.home.moment, this.home.provenance);
  }

  set(changes: Partial<Values>): void {
    const { player, figure } = this;
    this.gliding = null;
    let restart = false;
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || sameValue(value, this.params[name])) continue;
      const { effect = 'restart' } = figure.params[name];
      if (player && effect === 'live') player.change({ [name]: value });
      else this.base = { ...this.base, [name]: value };
      restart ||= effect === 'restart';
      // A toy that had come to rest wakes when it is disturbed.
      if (
        effect === 'live' &&
        figure.simulation?.autoplay &&
        player?.playback.length === Infinity &&
        player.playback.finished
      )
        player.resume();
    }
    if (!player || !restart) return;
    const opening = figure.simulation?.opening ?? 0;
    // A run that was at its end stays there, however long it has become.
    const atEnd = player.step >= player.playback.length;
    this.restart(player.playback.length === Infinity ? opening : atEnd ? Infinity : player.step);
  }

  apply({ params = {}, step, play }: Case<Values>): void {
    this.set(params);
    if (!this.player || (step === undefined && !play)) return;
    this.restart(0);
    this.player.seek(step ?? 0);
    if (play) this.player.resume();
  }

  open(moment: Moment, provenance: Provenance = 'own'): void {
    this.whose = provenance;
    this.inherited = provenance === 'link' && moment.step > 0;
    this.base = { ...moment.params, ...this.work } as Values;
    this.seed = moment.seed;
    this.gliding = null;
    this.controller.releaseAll();
    const playback = this.begin(moment.log);
    if (playback) this.wind(playback, moment);
  }

  /** Runs on someone else's physics; with nothing given, on the figure's own again. */
  use(uses: unknown = this.figure.uses): void {
    this.uses = uses;
    this.restart(0);
  }

  /** The reader's settings or design, with nothing of the run. */
  setup(): Moment {
    const { figure } = this;
    return openingOf(figure, { ...this.params, ...figure.game?.share?.(this.situation()) });
  }

  /** Null if the run is so long that its start has been forgotten. */
  moment(): Moment | null {
    const { player, figure, seed } = this;
    if (!player || figure.game?.share) return this.setup();
    const { step, playback, settings } = player;
    const log = playback.history.logBefore(step);
    return log && { params: this.base, seed, step, log, settings };
  }

  private afterStep(): void {
    const { game } = this.figure;
    if (!game) return;
    const situation = this.situation(this.player?.playback.state);
    this.kept = game.keep?.(situation) ?? {};
    if (game.leftLink?.(situation)) this.whose = 'own';
    this.stepWatchers.forEach((watcher) => watcher(situation));
  }

  private restart(step: number): void {
    this.inherited = false;
    this.base = { ...this.params, ...this.work } as Values;
    const playback = this.begin([]);
    if (playback) this.player?.load(playback, step);
  }

  private wind(playback: Playback, { step, settings }: Moment): void {
    // Play begins a posed run again, but carries on from a moment that was shared.
    this.player?.open(playback, step, this.whose !== 'link');
    if (Object.keys(settings).length > 0) this.player?.change(settings);
  }

  private begin(log: readonly LogEntry[]): Playback | null {
    const { figure, base: params, seed, uses } = this;
    if (!figure.simulation) return null;
    return new Playback(figure.simulation, {
      params,
      seed,
      uses,
      log,
      interruptible: this.borrowed,
    });
  }
}

/** A figure's opening, with some params changed and perhaps at another step. */
export function posedMoment(figure: Figure, { params, step }: Case<Values> = {}): Moment {
  const opening = openingOf(figure, params);
  return { ...opening, step: step ?? opening.step };
}

export function posedRun(figure: Figure, pose?: Case<Values>): Run {
  return new Run(figure, posedMoment(figure, pose)).settle();
}
