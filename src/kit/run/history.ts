// What a run remembers in order to rewind: checkpoints, and the input between them.
import { NO_INPUT, type Input, type LogEntry } from '../define/input.ts';
import { sameValue } from '../define/values.ts';
import { bytesOf, cloneState } from './state.ts';

export const HISTORY_BYTES = 32_000_000;
const CHECKPOINT_EVERY = 30;

interface Checkpoint<S> {
  readonly step: number;
  readonly state: S;
  readonly bytes: number;
}

export class History<S> {
  bytes = 0;
  private entries: LogEntry[];
  private checkpoints: Checkpoint<S>[] = [];
  private logIsWhole = true;

  constructor(log: readonly LogEntry[] = []) {
    this.entries = [...log];

    this.bytes = bytesOf(this.entries);
  }

  /** The earliest step that can still be reached. */
  get first(): number {
    return this.checkpoints[0].step;
  }

  /** All the input that is still remembered. */
  get log(): readonly LogEntry[] {
    return this.entries;
  }

  /** The input that leads from step 0 to `step`, or null if its start has been forgotten. */
  logBefore(step: number): LogEntry[] | null {
    return this.logIsWhole ? this.entries.filter(([at]) => at < step) : null;
  }

  inputAt(step: number): Input {
    const entry = this.entries.findLast(([at]) => at <= step);
    if (!entry) return NO_INPUT;
    return entry[0] === step || entry[1].events.length === 0
      ? entry[1]
      : { ...entry[1], events: [] };
  }

  record(step: number, input: Input): void {
    if (sameValue(input, this.inputAt(step))) return;
    const entry: LogEntry = [step, input];
    this.entries.push(entry);
    this.bytes += bytesOf(entry);
    this.trim();
  }

  /** Forgets all that followed `step`, so that something else can happen instead. */
  cutAt(step: number): void {
    this.entries = this.entries.filter(([at]) => at < step);
    this.checkpoints = this.checkpoints.filter((checkpoint) => checkpoint.step <= step);
    this.bytes = this.checkpoints.reduce((sum, { bytes }) => sum + bytes, bytesOf(this.entries));
  }

  offer(step: number, state: S): void {
    if (step % CHECKPOINT_EVERY !== 0 || step <= (this.checkpoints.at(-1)?.step ?? -1)) return;
    const bytes = bytesOf(state) + 100;
    this.checkpoints.push({ step, state: cloneState(state), bytes });
    this.bytes += bytes;
    this.trim();
  }

  checkpointBefore(step: number): Checkpoint<S> {
    return (
      this.checkpoints.findLast((checkpoint) => checkpoint.step <= step) ?? this.checkpoints[0]
    );
  }

  private trim(): void {
    while (this.bytes > HISTORY_BYTES && this.checkpoints.length > 1) this.forgetOldest();
  }

  private forgetOldest(): void {
    this.bytes -= this.checkpoints[0].bytes;
    this.checkpoints.shift();
    // The log is kept from the start while it is small, since a link needs all of it.
    if (this.checkpoints.reduce((sum, { bytes }) => sum + bytes, 0) > HISTORY_BYTES / 2) return;
    while (this.entries.length > 1 && this.entries[1][0] <= this.first) {
      this.bytes -= bytesOf(this.entries.shift());
      this.logIsWhole = false;
    }
  }
}
