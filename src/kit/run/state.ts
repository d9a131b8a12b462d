// Copying, sizing and blending a simulation's state, whatever its shape.
import { pointAlong } from '../../physics/geometry/segment.ts';
import { distance } from '../../physics/math/vector.ts';
import { isPoint } from '../define/values.ts';

/** A typed array, or something like a World that looks after its own storage. */
type Bulk = { readonly byteLength: number } & ({ clone(): unknown } | { slice(): unknown });
type Fields = Record<string, unknown>;

function isBulk(value: object): value is Bulk {
  return 'byteLength' in value;
}

function mapFields(value: object, change: (field: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item, index) => change(item, String(index)));
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    throw new Error(`A simulation's state can't hold a ${value.constructor.name}`);
  }
  const result: Fields = {};
  for (const key in value) result[key] = change((value as Fields)[key], key);
  return result;
}

/** With `shareBulk`, bulk data isn't copied: enough for blending, but not for rewinding. */
export function cloneState<S>(state: S, shareBulk = false): S {
  if (typeof state !== 'object' || state === null) return state;
  if (!isBulk(state)) return mapFields(state, (field) => cloneState(field, shareBulk)) as S;
  if (shareBulk) return state;
  const bulk: Bulk = state;
  return ('clone' in bulk ? bulk.clone() : bulk.slice()) as S;
}

/** A generous estimate of the memory that it holds. */
export function bytesOf(state: unknown): number {
  if (typeof state === 'string') return 24 + 2 * state.length;
  if (typeof state !== 'object' || state === null) return 24;
  if (isBulk(state)) return 200 + state.byteLength;
  return Object.values(state).reduce((sum: number, field) => sum + bytesOf(field), 56);
}

/** The current state, with each `position` part of the way from where it was. */
export function blendStates<S>(
  previous: unknown,
  current: S,
  share: number,
  longestGlide: number,
): S {
  if (typeof current !== 'object' || !current || typeof previous !== 'object' || !previous)
    return current;
  // In a list that has changed length, items no longer line up.
  if (isBulk(current) || (previous as unknown[]).length !== (current as unknown[]).length)
    return current;
  return mapFields(current, (field, key) => {
    const before = (previous as Fields)[key];
    if (key !== 'position' || !isPoint(field) || !isPoint(before))
      return blendStates(before, field, share, longestGlide);
    return distance(before, field) > longestGlide ? field : pointAlong(before, field, share);
  }) as S;
}
