// Rounding, recognising and comparing the values that params and input hold.
import type { Vec2 } from '../../physics/math/vector.ts';
import { roundTo } from '../text/format.ts';

export function roundPoint({ x, y }: Vec2, step: number): Vec2 {
  return { x: roundTo(x, step), y: roundTo(y, step) };
}

export function isPoint(value: unknown): value is Vec2 {
  const { x, y } = (value ?? {}) as Partial<Vec2>;
  return Number.isFinite(x) && Number.isFinite(y);
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
