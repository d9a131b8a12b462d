import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, ballAt, near, segment, v } from '../../../../support/worlds.ts';

const box = { type: 'box', width: 20, height: 100 };
const scene = {
  bounds: { width: 1000, height: 200 },
  balls: [ballAt(50, 100, 0, 0, { id: 'cue' }), ballAt(200, 100, 0, 0, { group: 'ball' })],
  pegs: [
    { position: v(100, 100), radius: 60, sensor: true, id: 'zone' },
    { position: v(300, 100), radius: 10, group: 'peg' },
  ],
  segments: [{ ...segment(400, 0, 400, 200), radius: 2, group: 'segment' }],
  joints: [v(500, 0), v(500, 200), v(450, 0), v(450, 200)].map((position) => ({ position })),
  links: [
    { from: 0, to: 1, group: 'link' },
    { from: 2, to: 3, solid: false },
  ],
  bodies: [
    { position: v(700, 100), shapes: [box], angle: Math.PI / 2, group: 'body', id: 'plank' },
  ],
};
const world = after(scene, 0);
const GROUPS = ['ball', 'peg', 'segment', 'link', 'body'];

test.each([
  [0, { kind: 'balls', index: 1 }, 195],
  [1, { kind: 'pegs', index: 1 }, 290],
  [2, { kind: 'segments', index: 0 }, 398],
  [3, { kind: 'links', index: 0 }, 500],
  [4, { kind: 'bodies', index: 0, id: 'plank' }, 650],
  [5, { kind: 'walls', index: 1 }, 1000],
])('from a ball’s centre, through %d groups, a cast meets %j', (groups, ref, x) => {
  for (const radius of [0, 5]) {
    const ignores = GROUPS.slice(0, groups);
    const { t, point, normal, ...hit } = world.cast(v(50, 100), v(2000, 0), { radius, ignores });
    expect([hit, near(point), near(normal)]).toEqual([ref, v(x, 100), v(-1, 0)]);
    expect(t).toBeCloseTo((x - radius - 50) / 2000, 9);
  }
});

test('a cast that is too short, or of no length, meets nothing', () => {
  expect(world.cast(v(50, 100), v(144, 0))).toBeNull();
  expect(world.cast(v(202, 100), v(0, 0))).toBeNull();
});

test('what it starts inside is hit only if it is going deeper', () => {
  expect(world.cast(v(197, 100), v(10, 0))).toMatchObject({ kind: 'balls', t: 0 });
  expect(world.cast(v(203, 100), v(10, 0))).toBeNull();
  for (const motion of [v(0, 50), v(0, -50), v(60, 0), v(-60, 1)])
    expect(world.cast(v(700, 100), motion)).toBeNull();
});

test.each([
  [
    v(52, 100),
    [
      { kind: 'balls', index: 0, id: 'cue' },
      { kind: 'pegs', index: 0, id: 'zone' },
    ],
  ],
  [v(402, 50), [{ kind: 'segments', index: 0 }]],
  [v(500, 50), [{ kind: 'links', index: 0 }]],
  [v(450, 50), []],
  [
    v(450, 200),
    [
      { kind: 'joints', index: 3 },
      { kind: 'walls', index: 3 },
    ],
  ],
  [v(745, 105), [{ kind: 'bodies', index: 0, id: 'plank' }]],
  [v(700, 140), []],
])('at %j there is %j', (point, refs) => {
  expect(world.at(point)).toEqual(refs);
});

test('a ray stops where a walk along it first finds something', async () => {
  const whole = (min, max) => fc.integer({ min, max });
  const place = fc.record({ x: whole(-60, 60), y: whole(-60, 60) });
  const shape = fc.oneof(
    fc.record({
      type: fc.constant('box'),
      width: whole(5, 60),
      height: whole(5, 60),
      offset: place,
    }),
    fc.record({ type: fc.constant('circle'), radius: whole(5, 30), offset: place }),
    fc.record({ type: fc.constant('capsule'), a: place, b: place, radius: whole(3, 10) }),
  );
  const body = fc.record({
    position: place,
    angle: whole(0, 6),
    shapes: fc.array(shape, { minLength: 1, maxLength: 2 }),
  });
  let hits = 0;
  await fc.assert(
    fc.property(fc.array(body, { maxLength: 4 }), whole(-100, 100), (bodies, y) => {
      const crowd = after({ bodies }, 0);
      const along = (t) => v(-300 + 600 * t, y + 0.37);
      const hit = crowd.cast(along(0), v(600, 0));
      for (let t = 0; t < (hit?.t ?? 1) - 1e-6; t += 0.01) expect(crowd.at(along(t))).toEqual([]);
      if (!hit) return;
      hits++;
      expect(crowd.at(along(hit.t + 1e-7))).toContainEqual({ kind: 'bodies', index: hit.index });
    }),
  );
  expect(hits).toBeGreaterThan(20);
});
