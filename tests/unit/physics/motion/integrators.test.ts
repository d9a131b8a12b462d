import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, scale, vec, ZERO, type Vec2 } from '../../../../src/physics/math/vector.ts';
import {
  eulerStep,
  rk4Step,
  semiImplicitEulerStep,
  type Integrator,
} from '../../../../src/physics/motion/integrators.ts';
import {
  inverseCubePull,
  inverseSquarePull,
  landingOnStar,
  orbitalEnergy,
  orbitalPeriod,
} from '../../../../src/physics/motion/star.ts';
import {
  verletPath,
  verletRetime,
  verletVelocity,
} from '../../../../src/physics/motion/verlet-path.ts';
import { verletStart } from '../../../../src/physics/motion/verlet.ts';

const spring = (position: Vec2) => scale(position, -1);
// Each runs for one second from (1, 0).
const PROBLEMS = [
  {
    pull: spring,
    velocity: vec(0.5, 2),
    exact: vec(Math.cos(1) + 0.5 * Math.sin(1), 2 * Math.sin(1)),
  },
  { pull: inverseSquarePull, velocity: vec(0, 1), exact: vec(Math.cos(1), Math.sin(1)) },
  { pull: inverseCubePull, velocity: ZERO, exact: vec(Math.sqrt(0.75), 0), time: 0.5 },
];
type Problem = (typeof PROBLEMS)[number];

const by =
  (integrator: Integrator) =>
  ({ pull, velocity, time = 1 }: Problem, steps: number) => {
    let body = { position: vec(1, 0), velocity };
    for (let step = 0; step < steps; step++) body = integrator(body, pull, time / steps);
    return body.position;
  };

function byVerlet({ pull, velocity, time = 1 }: Problem, steps: number) {
  const [start, dt] = [vec(1, 0), time / steps];
  return verletPath(start, verletStart(start, velocity, pull(start), dt), pull, dt, steps)[steps];
}

test.each([
  ['Euler', 1, by(eulerStep)],
  ['semi-implicit Euler', 1, by(semiImplicitEulerStep)],
  ['Verlet', 2, byVerlet],
  ['RK4', 4, by(rk4Step)],
])('%s is of order %i', (_name, order, solve) => {
  for (const problem of PROBLEMS) {
    const error = (steps: number) => distance(solve(problem, steps), problem.exact);
    expect(Math.log2(error(100) / error(200))).toBeCloseTo(order, 1);
  }
});

const coordinate = fc.double({ min: -10, max: 10, noNaN: true });
const vector = fc.record({ x: coordinate, y: coordinate });
const step = fc.double({ min: 0.01, max: 0.5, noNaN: true });

test('under a steady force Verlet is exact, even across a change of step', async () => {
  await fc.assert(
    fc.property(vector, vector, step, step, (v, a, dt, newDt) => {
      const exact = (t: number) => vec(v.x * t + (a.x * t * t) / 2, v.y * t + (a.y * t * t) / 2);
      const [previous, current] = verletPath(
        ZERO,
        verletStart(ZERO, v, a, dt),
        () => a,
        dt,
        5,
      ).slice(-2);
      const velocity = vec(v.x + 5 * dt * a.x, v.y + 5 * dt * a.y);
      expect(distance(verletVelocity(current, previous, a, dt), velocity)).toBeLessThan(1e-9);
      const after = verletPath(
        current,
        verletRetime(current, previous, a, dt, newDt),
        () => a,
        newDt,
        5,
      );
      expect(distance(after[5], exact(5 * dt + 5 * newDt))).toBeLessThan(1e-9);
    }),
  );
});

test('semi-implicit Euler is Verlet without the half nudge', () => {
  const [problem] = PROBLEMS;
  const previous = verletStart(vec(1, 0), problem.velocity, ZERO, 0.1);
  const end = verletPath(vec(1, 0), previous, spring, 0.1, 10)[10];
  expect(distance(end, by(semiImplicitEulerStep)(problem, 10))).toBeLessThan(1e-12);
});

test('the star’s pulls, energy and period', () => {
  expect([inverseSquarePull(vec(2, 0)).x, inverseCubePull(vec(2, 0)).x]).toEqual([-0.25, -0.125]);
  expect([inverseSquarePull(ZERO), inverseCubePull(ZERO)]).toEqual([ZERO, ZERO]);
  const circling = { position: vec(4, 0), velocity: vec(0, 0.5) };
  expect(orbitalEnergy(circling)).toBe(-0.125);
  expect(orbitalPeriod(circling)).toBeCloseTo(16 * Math.PI, 12);
  expect(orbitalPeriod({ ...circling, velocity: vec(0, 1) })).toBe(Infinity);
});

test('a move ends on the star even if it would jump it', () => {
  expect(landingOnStar(vec(-2, 0), vec(2, 0), 1)).toEqual(vec(-1, 0));
  expect(landingOnStar(vec(-2, 2), vec(2, 2), 1)).toBeNull();
  expect(landingOnStar(vec(0.5, 0), vec(2, 0), 1)).toEqual(vec(0.5, 0));
});
