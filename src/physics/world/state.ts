// All that a world is. Everything else is worked out from this, so a copy of it rewinds exactly.
import type { Vec2 } from '../math/vector.ts';
import type { FullSettings, ItemKind } from '../scene/types.ts';
import { Table, type ReadonlyTable } from './table.ts';

/** Stands for a field that is left out: a string of no limit, a link that never breaks. */
export const ABSENT = Infinity;

/** A body's `motion`. */
export const FREE = 0;
export const DRIVEN = 1;
export const FIXED = 2;

// prettier-ignore
const COLUMNS = {
  balls: ['x', 'y', 'vx', 'vy', 'mass', 'radius', 'restitution', 'hookX', 'hookY', 'stringLength', 'braking'],
  segments: ['ax', 'ay', 'bx', 'by', 'radius', 'restitution', 'friction', 'sensor'],
  pegs: ['x', 'y', 'radius', 'restitution', 'friction', 'sensor'],
  joints: ['x', 'y', 'vx', 'vy', 'mass', 'pinned'],
  links: ['from', 'to', 'length', 'compliance', 'breakingStrain', 'solid'],
  /** x and y are the origin's, and vx and vy the centre of mass's. */
  bodies: [
    'x', 'y', 'vx', 'vy', 'mass', 'angle', 'spin',
    'motion', 'friction', 'restitution', 'sensor', 'asleep', 'restedFor',
  ],
  /** The pin is in each body's own frame, about its origin. For the ground, it is in the world. */
  hinges: [
    'from', 'to', 'fromX', 'fromY', 'toX', 'toY', 'placedAngle', 'speed', 'torque', 'min', 'max',
    'forceX', 'forceY', 'motorTorque', 'lowerTorque', 'upperTorque',
  ],
  /** The forces that the body solver starts from. `a` and `b` are keys, and the rows' order. */
  touches: ['a', 'b', 'first', 'second', 'grip'],
  /** The keys of a sensor and of what is inside it, in order. */
  visits: ['a', 'b'],
  /** The hits of the last step. `by` and `kind` index KINDS, and say what `mover` and `index` are. */
  hits: ['by', 'mover', 'kind', 'index', 'x', 'y', 'nx', 'ny', 'speed'],
  /** The visits that began or ended in the last step. */
  crossings: ['a', 'b', 'entered'],
} as const;

export type TableName = keyof typeof COLUMNS;
export type Tables = { [Name in TableName]: Table<(typeof COLUMNS)[Name][number]> };
export type ReadonlyTables = {
  readonly [Name in TableName]: ReadonlyTable<(typeof COLUMNS)[Name][number]>;
};

export const TABLE_NAMES = /* @__PURE__ */ Object.keys(COLUMNS) as TableName[];

export type Hold = { readonly index: number; readonly target: Vec2 } & (
  | { readonly kind: 'balls' | 'joints'; readonly grip?: undefined }
  /** `grip` is the point that is held, in the body's own frame. `at` is where the caller named it. */
  | { readonly kind: 'bodies'; readonly grip: Vec2; readonly at?: Vec2 }
);

/** A link that has snapped. `link` is the index that it had. */
export interface Break {
  readonly link: number;
  readonly from: number;
  readonly to: number;
  readonly strain: number;
}

/** Items that went together: the indexes that they had, in order, and their ids. */
export interface Removal {
  readonly kind: ItemKind;
  readonly rows: readonly number[];
  readonly ids: readonly (string | undefined)[];
  readonly earlier: Removal | null;
}

export interface State extends Tables {
  settings: FullSettings;
  holds: readonly Hold[];
  breaks: readonly Break[];
  /** The latest removal that `hits` and `crossings`, which keep their numbers, know nothing of. */
  removed: Removal | null;
  /** Whether the last step left work undone, to stay within its budget. */
  overloaded: boolean;
}

export function emptyState(settings: FullSettings): State {
  const tables = TABLE_NAMES.map((name) => [name, new Table(COLUMNS[name])]);
  return {
    ...(Object.fromEntries(tables) as Tables),
    settings,
    holds: [],
    breaks: [],
    removed: null,
    overloaded: false,
  };
}

export function cloneState(state: State): State {
  return {
    ...state,
    ...Object.fromEntries(TABLE_NAMES.map((name) => [name, state[name].clone()])),
  };
}
