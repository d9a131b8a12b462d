/** The nearest number to `value` between `low` and `high`. */
export function clamp(
  value: number,
  low: number,
  high: number,
): number {
  if (value < low) return low;
  if (value > high) return high;
  return value;
}

/** The number a fraction `t` of the way from `from` to `to`. */
export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}
