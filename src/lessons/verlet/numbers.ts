import { fixed, num, pair } from '../../kit/index.ts';
import { fromAngle } from '../../physics/math/trig.ts';
import { distance, vec, type Vec2 } from '../../physics/math/vector.ts';
import { verletStep } from '../../physics/motion/verlet.ts';
import { CIRCLING, LAP, launch, orbitBy, type Method } from './orbits.ts';

/** The furthest that a method strays in one lap of a circle of radius 1,000 km, in metres. */
function worstError(method: Method, steps: number): number {
  const dt = LAP / steps;
  const errors = orbitBy(method, CIRCLING, dt, steps).map(({ position }, step) =>
    distance(position, fromAngle(step * dt)),
  );
  return 1e6 * Math.max(...errors);
}

function accuracy(method: Method): { error: string; gain: string } {
  const metres = worstError(method, 1000);
  const [size, unit] =
    metres > 1000 ? [metres / 1000, 'km'] : metres > 1 ? [metres, 'm'] : [metres * 1000, 'mm'];
  return {
    error: `${num(size, size < 1 ? 1 : 0)} ${unit}`,
    gain: num(metres / worstError(method, 2000), 0),
  };
}

const precisely = ({ x, y }: Vec2): string => `(${fixed(x, 6)}, ${fixed(y, 6)})`;
const [euler, semi, verlet, rk4] = (['euler', 'semi', 'verlet', 'rk4'] as const).map(accuracy);

export const numbers = {
  next: pair(verletStep(vec(4, 3), vec(1, 1), vec(0, -1), 1)),
  lifted: pair(verletStep(vec(4, 3.5), vec(1, 1), vec(0, -1), 1)),
  eulerError: euler.error,
  eulerGain: euler.gain,
  semiError: semi.error,
  semiGain: semi.gain,
  verletError: verlet.error,
  verletGain: verlet.gain,
  rk4Error: rk4.error,
  rk4Gain: rk4.gain,
  circular: num(Math.sqrt(0.001) / 0.01, 3),
  three: precisely(launch(3, 'cube', 100)[100]),
  four: precisely(launch(4, 'cube', 100)[100]),
};
