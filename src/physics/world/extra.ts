import type { Shape } from '../rigid/shape.ts';
import type { Tags } from '../scene/types.ts';

/** The part of an item that isn't numbers. It is never changed, so clones share it. */
export interface Extra extends Readonly<Tags> {
  readonly shapes?: readonly Shape[];
}

function ignores(a: Extra, b: Extra): boolean {
  return a.ignores !== undefined && b.group !== undefined && a.ignores.includes(b.group);
}

/** Whether either ignores the other's group. */
export function passThrough(a: Extra | undefined, b: Extra | undefined): boolean {
  return a !== undefined && b !== undefined && (ignores(a, b) || ignores(b, a));
}
