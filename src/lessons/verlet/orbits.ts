// The flights about the star that the figures draw and the text quotes.
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import {
  eulerStep,
  rk4Step,
  semiImplicitEulerStep,
  type Body,
  type Integrator,
} from '../../physics/motion/integrators.ts';
import { inverseCubePull, inverseSquarePull, landingOnStar } from '../../physics/motion/star.ts';
import { verletPath, verletVelocity } from '../../physics/motion/verlet-path.ts';
import { verletStart } from '../../physics/motion/verlet.ts';

export const STAR_RADIUS = 0.1;
// Any nearer than this, the launches' steps are too long to follow an inverse cube.
export const GIANT_RADIUS = 0.22;
export const LAP = 2 * Math.PI;
export const CIRCLING: Body = { position: vec(1, 0), velocity: vec(0, 1) };
/** The far end of an ellipse whose long axis is 2, so that its energy is −1/2 and a lap takes 2π. */
export const ON_ELLIPSE: Body = { position: vec(-1.5, 0), velocity: vec(0, Math.sqrt(1 / 3)) };
export const METHODS = { euler: 'Euler', semi: 'Semi-implicit', verlet: 'Verlet', rk4: 'RK4' };
export type Method = keyof typeof METHODS;

export function pullsFor(method: Method, steps: number): number {
  return steps * (method === 'rk4' ? 4 : 1);
}

/** Most moves stay to one side of the star, and can skip the sweep. */
function findLanding(from: Vec2, to: Vec2): Vec2 | null {
  const clear = (a: number, b: number): boolean =>
    a > STAR_RADIUS ? b > STAR_RADIUS : a < -STAR_RADIUS && b < -STAR_RADIUS;
  return clear(from.x, to.x) || clear(from.y, to.y) ? null : landingOnStar(from, to, STAR_RADIUS);
}

export function verletOrbit({ position, velocity }: Body, dt: number, steps: number): Vec2[] {
  const previous = verletStart(position, velocity, inverseSquarePull(position), dt);
  return verletPath(position, previous, inverseSquarePull, dt, steps, findLanding);
}

function integrate(integrator: Integrator, start: Body, dt: number, steps: number): Body[] {
  const bodies = [start];
  for (let step = 0; step < steps; step++) {
    const next = integrator(bodies[step], inverseSquarePull, dt);
    const landing = findLanding(bodies[step].position, next.position);
    if (landing) return [...bodies, { ...next, position: landing }];
    bodies.push(next);
  }
  return bodies;
}

export function orbitBy(method: Method, start: Body, dt: number, steps: number): Body[] {
  if (method !== 'verlet') {
    const integrators = { euler: eulerStep, semi: semiImplicitEulerStep, rk4: rk4Step };
    return integrate(integrators[method], start, dt, steps);
  }
  return verletOrbit(start, dt, steps).map((position, step, path) =>
    step === 0
      ? start
      : {
          position,
          velocity: verletVelocity(position, path[step - 1], inverseSquarePull(position), dt),
        },
  );
}

/** x₀ = (−1, 0) and x₁ = (−1, 0.01v), stepped with δt² = 0.001 as far as x at `last`. */
export function launch(v: number, law: 'square' | 'cube', last: number): Vec2[] {
  const [first, second] = [vec(-1, 0), vec(-1, 0.01 * v)];
  const pull = law === 'square' ? inverseSquarePull : inverseCubePull;
  const onGiant: typeof findLanding = (from, to) => landingOnStar(from, to, GIANT_RADIUS);
  return [first, ...verletPath(second, first, pull, Math.sqrt(0.001), last - 1, onGiant)];
}
