/** A position, or a move from one position to another. */
export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

export const ZERO: Vec2 = { x: 0, y: 0 };

export function vec(x: number, y: number): Vec2 {
  return { x, y };
}

/** One move followed by another. */
export function add(a: Vec2, b: Vec2): Vec2 {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** The move that leads from b to a. */
export function subtract(a: Vec2, b: Vec2): Vec2 {
  return { x: a.x - b.x, y: a.y - b.y };
}

/** The same direction, `factor` times as far. */
export function scale(v: Vec2, factor: number): Vec2 {
  return { x: v.x * factor, y: v.y * factor };
}

/** The shadow of a on b, times the length of b. */
export function dot(a: Vec2, b: Vec2): number {
  return a.x * b.x + a.y * b.y;
}

/** The signed area of the parallelogram on a and b. */
export function cross(a: Vec2, b: Vec2): number {
  return a.x * b.y - a.y * b.x;
}

export function length(v: Vec2): number {
  return Math.sqrt(dot(v, v));
}

export function distance(a: Vec2, b: Vec2): number {
  return length(subtract(a, b));
}

/** The same direction with length 1, or `fallback` if v has none. */
export function normalize(v: Vec2, fallback: Vec2 = ZERO): Vec2 {
  const size = length(v);
  if (size === 0) return fallback;
  return { x: v.x / size, y: v.y / size };
}

/** A quarter turn, from the x axis towards the y axis. */
export function perpendicular(v: Vec2): Vec2 {
  return { x: 0 - v.y, y: v.x };
}

/** Where something is after moving steadily for a time. */
export function advance(
  position: Vec2,
  velocity: Vec2,
  time: number,
): Vec2 {
  return add(position, scale(velocity, time));
}
