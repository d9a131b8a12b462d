// One run of a simulation, which can be stepped and wound to any step it remembers.
import type { Simulation } from '../define/figure.ts';
import type { Input, LogEntry } from '../define/input.ts';
import type { Values } from '../define/params.ts';
import { History } from './history.ts';
import { cloneState } from './state.ts';

export interface PlaybackOptions<U> {
  readonly params: Values;
  readonly seed: number;
  readonly uses: U;
  readonly log?: readonly LogEntry[];
  /** A step may throw and be tried again, so it must leave no trace until it has finished. */
  readonly interruptible?: boolean;
}

export class Playback<S = unknown, U = unknown> {
  state: S;
  step = 0;
  /** The furthest step that has been run. */
  head = 0;
  readonly history: History<S>;
  readonly options: PlaybackOptions<U>;
  readonly dt: number;
  /** The last step of a run with a set length. */
  readonly length: number;
  private readonly simulation: Simulation<Values, S, U>;

  constructor(simulation: Simulation<Values, S, U>, options: PlaybackOptions<U>) {
    const { dt, steps = Infinity } = simulation;
    this.simulation = simulation;
    this.options = options;
    this.dt = typeof dt === 'number' ? dt : dt(options.params);
    this.length = typeof steps === 'number' ? steps : Math.round(steps(options.params));
    this.history = new History(options.log);
    this.state = cloneState(simulation.init(options.params, options.seed));
    this.history.offer(0, this.state);
  }

  /** The live params as they stood when this step was reached. */
  get settings(): Values {
    return this.history.inputAt(this.step - 1).settings;
  }

  get finished(): boolean {
    return (
      this.step >= this.length ||
      !!this.simulation.done?.(this.state, { ...this.options.params, ...this.settings })
    );
  }

  /** With `input`, makes new history from here. Without, repeats what happened before. */
  advance(input?: Input): void {
    const { params, uses, interruptible } = this.options;
    const used = input ?? this.history.inputAt(this.step);
    const state = interruptible ? cloneState(this.state) : this.state;
    this.simulation.step(state, { ...params, ...used.settings }, used, uses);
    if (input) {
      if (this.step < this.head) this.history.cutAt(this.step);
      this.history.record(this.step, input);
    }
    this.state = state;
    this.step += 1;
    this.head = input ? this.step : Math.max(this.head, this.step);
    this.history.offer(this.step, state);
  }

  /** Winds towards a step, and says whether it arrived before `outOfTime` called it off. */
  seek(target: number, outOfTime = (): boolean => false): boolean {
    const step = Math.max(this.history.first, Math.min(target, this.length));
    const checkpoint = this.history.checkpointBefore(step);
    if (step < this.step || checkpoint.step > this.step) {
      this.state = cloneState(checkpoint.state);
      this.step = checkpoint.step;
    }
    while (this.step < step) {
      this.advance();
      if (this.step < step && outOfTime()) return false;
    }
    return true;
  }
}
