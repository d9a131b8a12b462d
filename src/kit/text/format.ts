import type { Vec2 } from '../../physics/math/vector.ts';

/** Exactly `digits` decimals, with a true minus sign and never −0. For numbers that change. */
export function fixed(value: number, digits = 1): string {
  const [whole, fraction] = Math.abs(value).toFixed(digits).split('.');
  const grouped = whole.length > 4 ? whole.replace(/\B(?=(\d{3})+$)/g, ',') : whole;
  const text = fraction ? `${grouped}.${fraction}` : grouped;
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

/** At most `digits` decimals. */
export function num(value: number, digits = 2): string {
  return digits === 0 ? fixed(value, 0) : fixed(value, digits).replace(/\.?0+$/, '');
}

/** A number that follows an operator: a negative one gets brackets. */
export function operand(value: number, digits = 2): string {
  const text = num(value, digits);
  return text.startsWith('−') ? `(${text})` : text;
}

export function pair({ x, y }: Vec2, digits = 2): string {
  return `(${num(x, digits)}, ${num(y, digits)})`;
}

export function percent(share: number, digits = 0): string {
  return `${num(share * 100, digits)}%`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${num(amount)} ${amount === 1 ? one : many}`;
}

/** The nearest multiple of `step`, without binary dust such as 0.30000000000000004. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12)) + 0;
}

const DUST_DIGITS = 9;

/** For a measurement that decides a verdict: 1.0000000000000002 is 1, as it is on paper. */
export function withoutDust(value: number): number {
  return Number(value.toFixed(DUST_DIGITS)) + 0;
}

/**
 * A number that is printed beside a verdict on it. It gets as many decimals past two as it takes
 * to show which side of each limit it is on: 1.002, where 1.00 would seem to touch a radius of 1.
 */
export function beside(value: number, limits: number | readonly number[], format = num): string {
  const misleads = (digits: number): boolean =>
    [limits]
      .flat()
      .some(
        (limit) => Math.sign(Number(value.toFixed(digits)) - limit) !== Math.sign(value - limit),
      );
  let digits = 2;
  while (digits < DUST_DIGITS && misleads(digits)) digits++;
  return format(value, digits);
}

/** The smallest of 1, 2, 5, 10, 20, … (or their tenths) that is at least `size`. */
export function niceStep(size: number): number {
  const power = Number(`1e${Math.floor(Math.log10(size))}`);
  return roundTo(power * ([1, 2, 5].find((factor) => factor * power >= size * 0.999) ?? 10), power);
}
