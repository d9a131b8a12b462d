// The engine writes some of the lessons' functions out in numbers. These hold it to them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collideBalls } from '../../../../src/physics/collision/collide.ts';
import { sweepPeg } from '../../../../src/physics/collision/sweep.ts';
import { closestPointOnSegment } from '../../../../src/physics/geometry/segment.ts';
import { fromAngle } from '../../../../src/physics/math/trig.ts';
import {
  add,
  advance,
  distance,
  dot,
  normalize,
  scale,
  subtract,
} from '../../../../src/physics/math/vector.ts';
import { after } from '../../../support/worlds.ts';

const DT = 1 / 64;
const between = (min, max) => fc.integer({ min, max });
const vector = (most) => fc.record({ x: between(-most, most), y: between(-most, most) });
const ball = (fastest) =>
  fc.record({
    position: vector(30),
    velocity: vector(fastest),
    radius: between(1, 20),
    mass: between(1, 9),
  });
const expectNear = (actual, expected) => expect(distance(actual, expected)).toBeLessThan(1e-5);

test('two elastic balls meet when and where sweepPeg says, and leave as collideBalls says', async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.property(ball(3000), ball(3000), (a, b) => {
      const reach = a.radius + b.radius;
      const motion = scale(subtract(a.velocity, b.velocity), DT);
      const [smaller, hit, larger] = [-1e-6, 0, 1e-6].map((more) =>
        sweepPeg(a.position, motion, b.position, reach + more),
      );
      // Rounding alone decides a graze.
      fc.pre(distance(a.position, b.position) > reach && !smaller === !larger);
      outcomes.add(hit ? 'hit' : 'miss');

      const world = after({ balls: [a, b] }, 1, DT);
      expect(world.contacts).toHaveLength(hit ? 1 : 0);
      if (!hit) return;
      expectNear(world.contacts[0].normal, hit.normal);
      const touching = [a, b].map(({ position, velocity, radius, mass }) => ({
        position: advance(position, velocity, hit.t * DT),
        velocity,
        radius: radius + 1e-9,
        mass,
      }));
      collideBalls(...touching).forEach(({ position, velocity }, k) => {
        expectNear(world.get('balls', k).velocity, velocity);
        expectNear(world.get('balls', k).position, advance(position, velocity, (1 - hit.t) * DT));
      });
    }),
  );
  expect(outcomes).toEqual(new Set(['hit', 'miss']));
});

test('two touching balls leave as collideBalls says, at the lower of their restitutions', async () => {
  const restitution = fc.constantFrom(0, 0.3, 0.8, 1);
  await fc.assert(
    fc.property(
      ball(200),
      ball(200),
      between(0, 628),
      restitution,
      restitution,
      (a, b, turn, first, second) => {
        const position = add(a.position, fromAngle(turn / 100, a.radius + b.radius - 1e-9));
        const balls = [
          { ...a, restitution: first },
          { ...b, position, restitution: second },
        ];
        const world = after({ balls, substeps: 1 }, 1, DT);
        collideBalls(...balls, Math.min(first, second)).forEach(({ velocity }, k) =>
          expectNear(world.get('balls', k).velocity, velocity),
        );
      },
    ),
  );
});

test('a ball hits a loose link at closestPointOnSegment, even a link of no length', async () => {
  const ends = fc.oneof(
    { weight: 9, arbitrary: fc.tuple(vector(60), vector(60)) },
    vector(60).map((end) => [end, end]),
  );
  await fc.assert(
    fc.property(ends, vector(60), vector(500), ([a, b], position, velocity) => {
      const closest = closestPointOnSegment(position, a, b);
      const radius = distance(position, closest);
      const normal = normalize(subtract(position, closest));
      fc.pre(radius > 0.1 && dot(velocity, normal) < -1);
      const { contacts } = after(
        {
          substeps: 1,
          balls: [{ position, velocity, radius }],
          joints: [a, b].map((end) => ({ position: end })),
          links: [{ from: 0, to: 1 }],
        },
        1,
        DT,
      );
      expect(contacts).toMatchObject([{ kind: 'link' }]);
      expectNear(contacts[0].point, closest);
      expectNear(contacts[0].normal, normal);
    }),
  );
});
