import { fixed, num, pair } from '../../kit/index.ts';
import { fromAngle } from '../../physics/math/trig.ts';
import { distance, scale, subtract, vec } from '../../physics/math/vector.ts';
import type { Body } from '../../physics/motion/integrators.ts';
import { orbitalEnergy } from '../../physics/motion/star.ts';
import { verletStep } from '../../physics/motion/verlet.ts';
import { CIRCLING, LAP, launch, ON_ELLIPSE, orbitBy, type Method } from './orbits.ts';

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

/** Twelve laps of the ellipse, as the comparison of methods opens. */
const [DT, STEPS] = [LAP / 48, 12 * 48];
const verletLaps = orbitBy('verlet', ON_ELLIPSE, DT, STEPS);
const byLastMove = verletLaps.slice(1).map(({ position }, before) => ({
  position,
  velocity: scale(subtract(position, verletLaps[before].position), 1 / DT),
}));

function worstStray(bodies: readonly Body[]): string {
  const strays = bodies.map((body) => Math.abs(orbitalEnergy(body) - orbitalEnergy(ON_ELLIPSE)));
  return fixed(Math.max(...strays), 3);
}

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
  semiStray: worstStray(orbitBy('semi', ON_ELLIPSE, DT, STEPS)),
  verletStray: worstStray(verletLaps),
  plainStray: worstStray(byLastMove),
  circular: num(Math.sqrt(0.001) / 0.01, 3),
  three: pair(launch(3, 'cube', 100)[100]),
  four: pair(launch(4, 'cube', 100)[100]),
};
