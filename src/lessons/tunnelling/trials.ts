// Throws at a wall, so that the plots show what each method really does.
import { vec } from '../../physics/math/vector.ts';
import { coast } from '../../physics/motion/ball.ts';
import { longWall, RADIUS, type Method } from './setting.ts';

export type Fate = 'caught' | 'pushed through' | 'never seen';

/** A prime, so that no number of substeps makes two throws alike. */
export const THROWS = 101;

export interface Throw {
  readonly from: number;
  /** Where the step would end with no wall. */
  readonly to: number;
  readonly fate: Fate;
}

/** The step that reaches the wall, from starts spread evenly over one step's length. */
export function throwsAtWall(
  method: Method,
  speed: number,
  thickness: number,
  amount = THROWS,
): Throw[] {
  const walls = [longWall(thickness)];
  return Array.from({ length: amount }, (_, index) => {
    const from = -RADIUS - thickness / 2 - (speed * (index + 0.5)) / amount;
    const ball = { position: vec(from, 0), velocity: vec(speed, 0), radius: RADIUS };
    const to = coast(ball, 1).position.x;
    const { x } = method(ball, 1, walls).position;
    if (x < 0) return { from, to, fate: 'caught' };
    return { from, to, fate: Math.abs(x - to) < 1e-9 ? 'never seen' : 'pushed through' };
  });
}

/** The percentages that end up beyond the wall, and that do so without touching it. */
export function misses(
  method: Method,
  speed: number,
  thickness: number,
): { through: number; unseen: number } {
  const throws = throwsAtWall(method, speed, thickness);
  const share = (wanted: Fate): number =>
    (100 * throws.filter(({ fate }) => fate === wanted).length) / THROWS;
  const unseen = share('never seen');
  return { through: unseen + share('pushed through'), unseen };
}

/** A curve takes thousands of throws, so each is measured only once. */
export function remembered<T>(measure: (key: number) => T): (key: number) => T {
  const known = new Map<number, T>();
  return (key) => {
    const value = known.get(key) ?? measure(key);
    known.set(key, value);
    return value;
  };
}
