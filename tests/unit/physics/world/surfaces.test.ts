import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstHit } from '../../../../src/physics/collision/move.ts';
import { reflect } from '../../../../src/physics/collision/reflect.ts';
import { distanceToSegment } from '../../../../src/physics/geometry/segment.ts';
import { fromAngle } from '../../../../src/physics/math/trig.ts';
import { Sweeper } from '../../../../src/physics/world/surfaces/sweeper.ts';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, DOWN, near, runFor, segment, speedOf, v } from '../../../support/worlds.ts';

const oneStep = (ball, rest) => after({ balls: [ball], ...rest }, 1, 1).get('balls', 0);

describe('the faults that other engines have', () => {
  test('stuck in a surface', () => {
    const { position, velocity } = oneStep(ballAt(22, 0, -2, 0), {
      segments: [segment(20, -50, 20, 50)],
    });
    expect([near(position), near(velocity)]).toEqual([v(25, 0), v(2, 0)]);
  });

  test('a corner bounce', () => {
    const { position, velocity } = oneStep(ballAt(-3, 90, 0, 8), {
      segments: [segment(0, 100, 60, 100)],
    });
    expect([near(position), near(velocity)]).toEqual([v(-4.92, 95.44), v(-7.68, -2.24)]);
  });

  test('an end-on hit', () => {
    expect(
      near(
        oneStep(ballAt(11, 0, -3, 0, { radius: 1 }), { segments: [segment(0, 0, 10, 0)] }).velocity,
      ),
    ).toEqual(v(3, 0));
  });

  test('two hits in a step', () => {
    const world = after(
      {
        balls: [ballAt(15, 55, -50, 50)],
        bounds: { width: 500, height: 500 },
        segments: [segment(20, 100, 60, 100)],
      },
      1,
      1,
    );
    expect(near(world.get('balls', 0).position)).toEqual(v(45, 85));
    expect(world.contacts).toMatchObject([
      { ball: 0, kind: 'wall', index: 0, point: v(0, 65), normal: v(1, 0), speed: 50 },
      { ball: 0, kind: 'segment', index: 0, point: v(35, 100), speed: 50 },
    ]);
  });

  test('an overshoot wider than the box', () => {
    const { position, velocity } = oneStep(ballAt(50, 50, 150, 0), {
      bounds: { width: 100, height: 100 },
    });
    expect([near(position), velocity]).toEqual([v(20, 50), v(150, 0)]);
  });

  test('a seam, in either order', () => {
    const floors = [segment(0, 0, 100, 0), segment(100, 0, 200, 0)];
    for (const segments of [floors, floors.toReversed()])
      expect(near(oneStep(ballAt(97, 8, 0, -6), { segments }).velocity)).toEqual(v(0, 6));
  });

  test.each([{ bounds: { width: 100, height: 100 } }, { segments: [segment(0, 100, 100, 100)] }])(
    'no energy from a bounce on %o',
    (floor) => {
      const { position, velocity } = after(
        { gravity: DOWN, balls: [ballAt(50, 94, 0, 300)], ...floor },
        1,
      ).get('balls', 0);
      expect(95 - position.y).toBeCloseTo(3.9606, 4);
      expect(velocity.y).toBeCloseTo(-289.963, 3);
      expect(95 - position.y + velocity.y ** 2 / 2000).toBeCloseTo(46, 9);
    },
  );
});

test('the sweep in numbers agrees with the readable one', async () => {
  const coordinate = fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 9973 + Math.sin(n));
  const point = fc.record({ x: coordinate, y: coordinate });
  const surface = fc.record({
    a: point,
    b: point,
    radius: fc.constantFrom(0, 0, 3.3),
    peg: fc.boolean(),
  });
  let hits = 0;
  await fc.assert(
    fc.property(
      point,
      point,
      fc.array(surface, { minLength: 1, maxLength: 6 }),
      (position, motion, surfaces) => {
        const segments = surfaces.map(({ a, b, radius, peg }) => ({ a, b: peg ? a : b, radius }));
        fc.pre(
          segments.every(({ a, b, radius }) => distanceToSegment(position, a, b) > 7.01 + radius),
        );
        const { state } = after({ segments }, 0);
        const sweeper = Object.assign(new Sweeper(state), {
          ...position,
          radius: 7,
          moveX: motion.x,
          moveY: motion.y,
        });
        sweeper.load(state);
        const hit = firstHit({ position, radius: 7 }, motion, segments);
        expect(sweeper.sweep()).toBe(hit !== null);
        if (!hit) return;
        hits++;
        expect(sweeper.t).toBeCloseTo(hit.t, 9);
        expect(sweeper.normalX * hit.normal.x + sweeper.normalY * hit.normal.y).toBeCloseTo(1, 9);
      },
    ),
    { numRuns: 2000 },
  );
  expect(hits).toBeGreaterThan(200);
});

test('a thin wall turns back every ball, at the reflected velocity', () => {
  for (const speed of [100, 1e4, 1e6]) {
    const balls = Array.from({ length: 200 }, (_, k) => ({
      position: v(-5.1, 0),
      velocity: fromAngle((k / 199 - 0.5) * 3, speed),
      radius: 5,
    }));
    const world = after({ balls, ballsCollide: false, segments: [segment(0, -1e5, 0, 1e5)] }, 3);
    world.toScene().balls.forEach(({ position, velocity }, k) => {
      expect(position.x).toBeLessThanOrEqual(-5);
      expect(near(velocity)).toEqual(near(reflect(balls[k].velocity, v(-1, 0))));
    });
  }
});

test('no ball leaves a cage of segments, whatever its speed, gravity and restitution', async () => {
  const corners = [v(0, 0), v(300, 40), v(330, 200), v(20, 260)];
  const segments = corners.map((a, k) => ({ a, b: corners[(k + 1) % 4] }));
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  await fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 6 }),
      share,
      fc.oneof(fc.constant(1), share),
      fc.constantFrom(0, 1000, 1e5),
      fc.constantFrom(1 / 60, 0.3),
      (digits, turn, restitution, pull, dt) => {
        const balls = [0, 1, 2].map((k) => ({
          position: v(100 + 20 * k, 100),
          velocity: fromAngle(turn * 7 + k, 10 ** digits),
          radius: 4 + k,
          restitution,
        }));
        after(
          { balls, segments, gravity: v(0, pull), pegs: [{ position: v(200, 150), radius: 20 }] },
          20,
          dt,
          (world) => {
            for (const { position: p, radius } of world.toScene().balls) {
              const depth = Math.min(
                ...segments.map(
                  ({ a, b }) =>
                    ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) /
                    Math.hypot(b.x - a.x, b.y - a.y),
                ),
              );
              if (!(depth > radius - 1e-5))
                expect.fail(`a ball is ${radius - depth} px into the cage`);
            }
          },
        );
      },
    ),
    { numRuns: 120 },
  );
});

test('an elastic ball keeps its energy among pegs and slopes', () => {
  const pegs = [v(100, 200), v(200, 220), v(300, 190)].map((position) => ({
    position,
    radius: 18,
  }));
  const world = after(
    {
      gravity: DOWN,
      bounds: { width: 400, height: 400 },
      pegs,
      segments: [segment(0, 300, 150, 400)],
      balls: [ballAt(90, 40, 130, 0)],
    },
    0,
  );
  const before = totalsOf(world).energy;
  expect(Math.abs(totalsOf(runFor(world, 100_000)).energy / before - 1)).toBeLessThan(1e-9);
});

describe('a ball that loses energy', () => {
  const soft = (x, y, vx = 0) => ballAt(x, y, vx, 0, { restitution: 0.6 });
  const expectStill = (world) => {
    const rested = world.get('balls', 0);
    expect(speedOf(rested)).toBe(0);
    runFor(world, 60, 1 / 60, () =>
      expect([world.get('balls', 0), world.contacts]).toEqual([rested, []]),
    );
    return near(rested.position);
  };

  test('comes to rest on the floor', () => {
    expect(
      expectStill(
        after({ gravity: DOWN, bounds: { width: 100, height: 100 }, balls: [soft(50, 10)] }, 300),
      ),
    ).toEqual(v(50, 95));
  });

  test('slides down a slope at g sin θ, across a seam', () => {
    const world = after(
      {
        gravity: DOWN,
        segments: [segment(0, 0, 80, 60), segment(80, 60, 800, 600)],
        balls: [soft(11, 2)],
      },
      60,
    );
    expect(near(world.get('balls', 0).velocity, 3)).toEqual(v(480, 360));
  });

  test.each([[0.3], [1], [8]])('settles in a V of slope %d', (slope) => {
    const segments = [segment(-500, -500 * slope, 0, 0), segment(0, 0, 500, -500 * slope)];
    expect(expectStill(after({ gravity: DOWN, segments, balls: [soft(12, -200)] }, 1800))).toEqual(
      near(v(0, -5 * Math.hypot(1, slope))),
    );
  });

  test('settles between a slope and a wall', () => {
    const world = after(
      {
        gravity: DOWN,
        bounds: { width: 200, height: 400 },
        segments: [segment(0, 100, 200, 200)],
        balls: [soft(30, 20)],
      },
      900,
    );
    expect(expectStill(world).x).toBe(195);
  });
});

test('a ball wider than its box sits in the middle', () => {
  const ball = after(
    { gravity: DOWN, bounds: { width: 6, height: 100 }, balls: [ballAt(1, 20, 400, 0)] },
    10,
  ).get('balls', 0);
  expect(ball.position.x).toBe(3);
  expect(ball.position.y).toBeCloseTo(20 + 500 / 36, 6);
});

test('a ball wedged between two segments stays between them, and slides along', () => {
  const ball = after(
    {
      segments: [segment(-3, -500, -3, 500), segment(3, -500, 3, 500)],
      balls: [ballAt(1, 0, 900, 60)],
    },
    60,
  ).get('balls', 0);
  expect(Math.abs(ball.position.x)).toBeLessThan(3);
  expect(ball.position.y).toBeCloseTo(60, 3);
});

test('damping takes the same share each second at any step', () => {
  for (const rate of [30, 144])
    expect(
      after({ damping: 0.75, balls: [ballAt(0, 0, 100, 0)] }, rate, 1 / rate).get('balls', 0)
        .velocity.x,
    ).toBeCloseTo(25, 9);
});
