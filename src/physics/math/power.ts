/**
 * `base` to any power of 0 or more, by square roots alone, since `**`
 * differs between engines. Each root is one binary digit of the power.
 */
export function power(base: number, exponent: number): number {
  let result = 1;
  let rest = exponent;
  for (; rest >= 1; rest--) result *= base;
  for (let root = base; rest > 0;) {
    root = Math.sqrt(root);
    rest *= 2;
    if (rest < 1) continue;
    result *= root;
    rest -= 1;
  }
  return result;
}
