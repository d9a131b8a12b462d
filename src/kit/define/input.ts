import type { Vec2 } from '../../physics/math/vector.ts';
import type { Values } from './params.ts';

/** A mouse, pen or finger. x and y are in the world. */
export interface Pointer extends Vec2 {
  readonly id: number;
  /** False for a mouse that only hovers. */
  readonly down: boolean;
  readonly touch: boolean;
  /** Its place in the frame, from (0, 0) at the top left to (1, 1). */
  readonly frame: Vec2;
}

/** Something that happened once, since the last step. */
export type InputEvent =
  | { readonly type: 'down' | 'up' | 'cancel'; readonly pointer: Pointer }
  /** A `KeyboardEvent.code`, held-key repeats included. */
  | { readonly type: 'key'; readonly key: string; readonly repeat: boolean }
  | { readonly type: 'action'; readonly action: string };

/** All that reaches a simulation from outside in one step. It is logged, so replays are exact. */
export interface Input {
  readonly pointers: readonly Pointer[];
  /** The `KeyboardEvent.code` of each key that is held. */
  readonly keys: readonly string[];
  /** Where each grip that the reader is holding has been pulled to. */
  readonly grips: Readonly<Record<string, Vec2 | undefined>>;
  readonly events: readonly InputEvent[];
  /** Whether the narrow view is showing. Only for simulations that take the pointer. */
  readonly narrow: boolean;
  /** The `live` params that have changed. A simulation sees them merged into its params. */
  readonly settings: Values;
}

export const NO_INPUT: Input = {
  pointers: [],
  keys: [],
  grips: {},
  events: [],
  narrow: false,
  settings: {},
};

/** The input that holds from a step until the next entry; its events happen at that step alone. */
export type LogEntry = readonly [step: number, input: Input];
