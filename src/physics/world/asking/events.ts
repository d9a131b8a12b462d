// What happened in the last step, as a game reads it.
import { vec, type Vec2 } from '../../math/vector.ts';
import { indexOfKey, keyOf, kindOfKey, KINDS } from '../keys.ts';
import type { Removal, State } from '../state.ts';
import { indexAfter, rowsBefore } from '../storage/removal.ts';

/** One thing in a world. */
export interface Ref {
  kind: 'balls' | 'bodies' | 'segments' | 'pegs' | 'joints' | 'links' | 'walls';
  /** Walls are numbered left, right, top, bottom. */
  index: number;
  id?: string;
}

/** A hit between any two things. What only rests, rolls or slides isn't reported. */
export interface WorldHit {
  readonly a: Ref;
  readonly b: Ref;
  readonly point: Vec2;
  /** Length 1, pointing at `a`. */
  readonly normal: Vec2;
  /** How fast the two were closing. */
  readonly speed: number;
}

export interface Visit {
  readonly sensor: Ref;
  readonly visitor: Ref;
}

export function refTo(state: State, kind: Ref['kind'], index: number): Ref {
  const id = kind === 'walls' ? undefined : state[kind].extras[index]?.id;
  return id === undefined ? { kind, index } : { kind, index, id };
}

/**
 * Made when a game first asks. Its refs are renumbered in place by each removal, so they stay right
 * even in a loop that removes as it goes. One to what has gone has an index of −1, and keeps its id.
 */
export class Events {
  readonly hits: WorldHit[];
  readonly entered: Visit[];
  readonly left: Visit[];
  private readonly refs = new Map<number, Ref>();
  private followed: Removal | null = null;
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
    const { hits, crossings } = state;
    const { by, mover, kind, index, x, y, nx, ny, speed } = hits.columns;
    this.hits = Array.from({ length: hits.count }, (_, row) => ({
      a: this.ref(by[row], mover[row]),
      b: this.ref(kind[row], index[row]),
      point: vec(x[row], y[row]),
      normal: vec(nx[row] + 0, ny[row] + 0),
      speed: speed[row],
    }));
    const { a, b, entered } = crossings.columns;
    const visit = (row: number): Visit => ({
      sensor: this.ref(kindOfKey(a[row]), indexOfKey(a[row])),
      visitor: this.ref(kindOfKey(b[row]), indexOfKey(b[row])),
    });
    this.entered = crossings.rowsWhere((row) => entered[row] !== 0).map(visit);
    this.left = crossings.rowsWhere((row) => entered[row] === 0).map(visit);
    this.followRemovals();
    for (const ref of this.refs.values())
      if (ref.index >= 0) Object.assign(ref, refTo(state, ref.kind, ref.index));
  }

  followRemovals(): void {
    const news: Removal[] = [];
    for (let at = this.state.removed; at && at !== this.followed; at = at.earlier) news.push(at);
    this.followed = this.state.removed;
    for (const { kind, rows, ids } of news.reverse()) {
      for (const ref of this.refs.values()) {
        if (ref.kind !== kind || ref.index < 0) continue;
        const index = indexAfter(rows, ref.index);
        const id = index < 0 ? ids[rowsBefore(rows, ref.index)] : undefined;
        if (id !== undefined) ref.id = id;
        ref.index = index;
      }
    }
  }

  private ref(kind: number, index: number): Ref {
    const key = keyOf(kind, index);
    const ref = this.refs.get(key) ?? { kind: KINDS[kind], index };
    this.refs.set(key, ref);
    return ref;
  }
}
