// One number for any part of anything that can be touched, so that pairs can be sorted and saved.

export const KINDS = ['walls', 'segments', 'pegs', 'bodies', 'balls', 'links', 'joints'] as const;
export const WALL = 0;
export const SEGMENT = 1;
export const PEG = 2;
export const BODY = 3;
export const BALL = 4;
export const LINK = 5;

/** `kind` indexes KINDS, and `part` is one of a body's shapes: kind · 2²⁵ + index · 256 + part. */
export function keyOf(kind: number, index: number, part = 0): number {
  return (kind << 25) + (index << 8) + part;
}

export function kindOfKey(key: number): number {
  return key >> 25;
}

export function indexOfKey(key: number): number {
  return (key >> 8) & 0x1ffff;
}

export function partOfKey(key: number): number {
  return key & 0xff;
}
