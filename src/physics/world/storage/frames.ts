// Points in the world, and in a body's own frame.
import { rotate } from '../../math/trig.ts';
import { add, subtract, vec, type Vec2 } from '../../math/vector.ts';
import type { ReadonlyTables } from '../state.ts';

type Bodies = ReadonlyTables['bodies'];

export function toWorld({ columns: { x, y, angle } }: Bodies, body: number, point: Vec2): Vec2 {
  return add(vec(x[body], y[body]), rotate(point, angle[body]));
}

export function toBody({ columns: { x, y, angle } }: Bodies, body: number, point: Vec2): Vec2 {
  return rotate(subtract(point, vec(x[body], y[body])), -angle[body]);
}
