import { describe, expect, it } from 'vitest';
import { massOfShapes } from '../../../../../src/physics/rigid/mass.ts';
import {
  bodiesOf,
  bodyAt,
  box,
  circle,
  SCALES,
  times,
  worldOf,
} from '../../../../support/bodies.ts';
import { ballAt, runFor, segment, speedOf, v } from '../../../../support/worlds.ts';

const inertiaOf = ({ shapes, mass }) =>
  (mass * massOfShapes(shapes).inertia) / massOfShapes(shapes).mass;

describe.each(SCALES)('bodies that fly and hit, in $name', (scale) => {
  const { size, g, gravity, floor, at, boxAt, discAt, placeOf } = scale;

  it('flies a spinning box on its exact parabola', () => {
    const bodies = [boxAt(0, 0, 2, 1, { velocity: v(3 * size, -10 * size), spin: 7 })];
    const world = runFor(worldOf({ gravity, bodies }), 120);
    expect(placeOf(world, 0).x).toBeCloseTo(6, 7);
    expect(placeOf(world, 0).y).toBeCloseTo(-20 + (2 * g) / size, 7);
    expect(world.get('bodies', 0).spin).toBe(7);
    expect(world.get('bodies', 0).angle).toBeCloseTo(14, 10);
  });

  it('turns a lopsided body about its centre of mass', () => {
    const shapes = [box(size, size, v(3 * size, 0))];
    const world = worldOf({ bodies: [{ position: at(0, 0), shapes, spin: Math.PI }] });
    expect(placeOf(runFor(world, 60), 0).x).toBeCloseTo(6, 7);
    expect(placeOf(world, 0).y).toBeCloseTo(0, 7);
  });

  it.each([1, 7.3])('returns an elastic disc to its height of %d a hundred times', (height) => {
    const bodies = [discAt(0, -0.5 - height, 0.5, { restitution: 1 })];
    const world = worldOf({ gravity, segments: [floor], bodies });
    for (let bounces = 0, steps = 0; bounces < 100; bounces += world.hits.length) {
      world.step(1 / 60);
      const speed = speedOf(world.get('bodies', 0));
      const worth = -0.5 - placeOf(world, 0).y + (speed * speed) / (2 * g * size);
      expect(Math.abs(worth / height - 1)).toBeLessThan(1e-6);
      expect(steps++).toBeLessThan(20_000);
    }
  });

  it('never lets a tumbling elastic box gain energy', () => {
    for (const friction of [0, 0.6]) {
      const bodies = [boxAt(0, -6, 2, 1, { restitution: 1, angle: 0.4, spin: 2, friction })];
      const world = worldOf({ gravity, segments: [floor], bodies });
      const energy = () => {
        const body = world.get('bodies', 0);
        const kinetic = speedOf(body) ** 2 + inertiaOf(body) * body.spin ** 2;
        return kinetic / 2 - g * size * placeOf(world, 0).y;
      };
      const start = energy();
      runFor(world, 1800, 1 / 60, () => expect(energy() / start).toBeLessThan(1.005));
    }
  });

  it.each([0, 0.5, 1])(
    'keeps both momenta in a hit off centre, at restitution %d',
    (restitution) => {
      const world = worldOf({
        bodies: [
          boxAt(-3.1, 0.7, 1, 1, { velocity: v(10 * size, 0), angle: 0.3, restitution, mass: 2 }),
          boxAt(0, 0, 1, 3, { spin: 0.2, restitution }),
        ],
      });
      const totals = () =>
        bodiesOf(world).reduce(
          ([x, y, turn], body, i) => {
            const [vx, vy] = [body.velocity.x / size, body.velocity.y / size];
            const place = placeOf(world, i);
            const own = (inertiaOf(body) / size ** 2) * body.spin;
            const orbit = body.mass * (place.x * vy - place.y * vx);
            return [x + body.mass * vx, y + body.mass * vy, turn + own + orbit];
          },
          [0, 0, 0],
        );
      const [x, y, turn] = totals();
      runFor(world, 60);
      expect(world.get('bodies', 1).velocity.x).toBeGreaterThan(size);
      expect(totals()[0]).toBeCloseTo(x, 10);
      expect(totals()[1]).toBeCloseTo(y, 10);
      expect(Math.abs(totals()[2] / turn - 1)).toBeLessThan(0.01);
    },
  );

  const SPEEDS = [15, 70, 333, 1500, 5000];

  it('never lets a small box through a thin segment', () => {
    for (const speed of SPEEDS)
      for (const spin of [0, 30, 700])
        for (let k = 0; k < 12; k++) {
          const velocity = v(speed * size, (k % 3) * 0.1 * speed * size);
          const rest = { velocity, spin, angle: k / 2, restitution: (k % 2) / 2 };
          const world = worldOf({
            segments: [{ a: at(0, -1e4), b: at(0, 1e4) }],
            bodies: [boxAt(-3 - k / 7, 0, 0.2, k % 4 ? 0.2 : 1, rest)],
          });
          runFor(world, 25, 1 / 60, () => expect(placeOf(world, 0).x).toBeLessThan(0));
        }
  });

  it('never lets a ball through a thin free plank', () => {
    for (const speed of SPEEDS)
      for (let k = 0; k < 12; k++) {
        const ball = {
          position: at(-3 - k / 7, 0),
          velocity: v(speed * size, 0),
          radius: size / 5,
        };
        const plank = boxAt(0, 0, 0.1, 10, { restitution: k % 2, mass: [0.1, 1, 10][k % 3] });
        const world = worldOf({ balls: [ball], bodies: [plank] });
        runFor(world, 25, 1 / 60, () =>
          expect(placeOf(world, 0, 'balls').x).toBeLessThan(placeOf(world, 0).x),
        );
        expect(world.get('bodies', 0).velocity.x).toBeGreaterThan(0);
      }
  });

  it('lets a fast body pass close by a peg untouched', () => {
    for (const speed of SPEEDS) {
      const rest = { velocity: v(speed * size, 0), restitution: 0.5 };
      const pegs = [{ position: at(0, 1.05), radius: size / 2 }];
      for (const body of [discAt(-3, 0, 0.5, rest), boxAt(-3, 0, 1, 1, rest)])
        expect(runFor(worldOf({ pegs, bodies: [body] }), 30).get('bodies', 0).velocity).toEqual(
          rest.velocity,
        );
    }
  });
});

describe('driven bodies', () => {
  it('hits a ball at all 13 places along a flipper', () => {
    for (const along of times(13, (k) => 20 + 5 * k)) {
      const flipper = bodyAt(0, 0, box(200, 2), { motion: 'driven', spin: -20, angle: 0.5 });
      const world = runFor(worldOf({ bodies: [flipper], balls: [ballAt(along, -6)] }), 3);
      expect(world.get('balls', 0).velocity.y / (-40 * along)).toBeCloseTo(1, 1);
      expect(world.get('bodies', 0).spin).toBe(-20);
    }
  });

  it.each([30, 300, 3000])('keeps what it squeezes at %d inside the wall', (speed) => {
    for (const victim of [
      { balls: [ballAt(380, 200)] },
      { bodies: [bodyAt(380, 200, box(20), { angle: 0.2 })] },
      { bodies: [bodyAt(380, 200, circle(10))] },
    ]) {
      const press = bodyAt(300, 200, box(100, 500), { motion: 'driven', velocity: v(speed, 0) });
      const bodies = [...(victim.bodies ?? []), press];
      const world = worldOf({ bounds: { width: 400, height: 400 }, ...victim, bodies });
      runFor(world, 400, 1 / 60, () => {
        const { x, y } = world.get(victim.balls ? 'balls' : 'bodies', 0).position;
        expect(Math.max(Math.abs(x - 200), Math.abs(y - 200))).toBeLessThan(195.001);
      });
    }
  });

  it('never squeezes anything through a thin segment', () => {
    for (const speed of [30, 300, 3000]) {
      const press = bodyAt(-80, 0, box(100, 500), { motion: 'driven', velocity: v(speed, 0) });
      const world = worldOf({
        segments: [segment(0, -1e6, 0, 1e6)],
        balls: [ballAt(-10, 50)],
        bodies: [bodyAt(-15, 0, box(20)), press],
      });
      runFor(world, 400, 1 / 60, () => {
        expect(world.get('balls', 0).position.x).toBeLessThan(0);
        expect(world.get('bodies', 0).position.x).toBeLessThan(0);
      });
    }
  });

  it('carries a crate on a lift, however slowly', () => {
    const lift = bodyAt(0, 0, box(100, 10), { motion: 'driven', velocity: v(0.3, 0.2) });
    const world = worldOf({ gravity: v(0, 500), bodies: [bodyAt(0, -15, box(20)), lift] });
    const { position } = runFor(world, 1200).get('bodies', 0);
    expect(position.x).toBeCloseTo(6, 1);
    expect(position.y).toBeCloseTo(-11, 1);
  });
});
