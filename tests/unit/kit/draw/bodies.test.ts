import { expect, test } from 'vitest';
import { BODY_STYLES, body, shapeAt } from '../../../../src/kit/draw/body-shapes.ts';
import { worldBodies, worldHinges } from '../../../../src/kit/draw/world-bodies.ts';
import { worldSurfaces } from '../../../../src/kit/draw/world-shapes.ts';
import { distanceToEdges } from '../../../../src/physics/rigid/contains.ts';
import { signedArea } from '../../../../src/physics/rigid/polygon.ts';
import { outlineOf } from '../../../../src/physics/rigid/shape.ts';
import { World } from '../../../../src/physics/world/world.ts';
import { v } from '../../../support/worlds.ts';

const BOX = { type: 'box', width: 40, height: 20 };
const flat = (drawing) => [drawing].flat(Infinity).filter(Boolean);
const near = (x, y) => v(expect.closeTo(x, 4), expect.closeTo(y, 4));
const worldOf = (scene) => new World({ version: 1, ...scene });

test('a shape is turned about its origin, then moved', () => {
  const pose = { position: v(100, 50), angle: Math.PI / 2 };
  expect(shapeAt(BOX, pose).points).toEqual([
    near(110, 30),
    near(110, 70),
    near(90, 70),
    near(90, 30),
  ]);
  expect(shapeAt({ type: 'circle', radius: 3, offset: v(5, 0) }, pose).center).toEqual(
    near(100, 55),
  );
});

test.each([0, 1, 2, 3, 4, 5])(
  'a rounded outline at an angle of %d keeps its radius all round',
  (angle) => {
    const pose = { position: v(0, 0), angle };
    const capsule = outlineOf({ type: 'capsule', a: v(-20, 0), b: v(20, 0), radius: 5 });
    for (const [outline, area] of [
      [capsule, 400 + 25 * Math.PI],
      [{ ...outlineOf(BOX), radius: 5 }, 800 + 600 + 25 * Math.PI],
    ]) {
      const { points } = shapeAt(outline, pose);
      const core = shapeAt({ ...outline, radius: 0 }, pose).points;
      for (const point of points) expect(distanceToEdges(core, point)).toBeCloseTo(5);
      expect(signedArea(points)).toBeCloseTo(area, 0);
    }
  },
);

test('a circle has a spoke that turns with it', () => {
  const wheel = body([{ type: 'circle', radius: 10 }], { position: v(1, 2), angle: Math.PI / 2 });
  expect(flat(wheel)[1].points).toEqual([v(1, 2), near(1, 12)]);
});

test.each([
  [{}, 'free'],
  [{ asleep: true }, 'asleep'],
  [{ motion: 'fixed' }, 'surface'],
  [{ motion: 'driven' }, 'surface'],
  [{ motion: 'fixed', sensor: true }, 'sensor'],
])('a body with %j is drawn as %s', (fields, look) => {
  const world = worldOf({ bodies: [{ position: v(0, 0), shapes: [BOX], ...fields }] });
  expect(flat(worldBodies(world)).map(({ style }) => style)).toEqual([BODY_STYLES[look]]);
  expect(flat(worldBodies(world, {}, () => false))).toEqual([]);
});

test('a peg or band that is a sensor is dashed and empty', () => {
  const world = worldOf({
    pegs: [{ position: v(0, 0), radius: 9, sensor: true }],
    segments: [0, 4].map((radius) => ({ a: v(0, 0), b: v(9, 0), radius, sensor: true })),
  });
  const drawn = flat(worldSurfaces(world)).filter(({ data }) => data?.length !== 0);
  expect(drawn.map(({ style }) => [style.dash, style.fill])).toEqual(
    Array(3).fill(['dashed', undefined]),
  );
});

test('a thousand boxes are two crowds: rims, and faces just inside them', () => {
  const bodies = Array.from({ length: 1000 }, (_, k) => ({
    position: v(50 * k, 0),
    shapes: [BOX],
  }));
  const [rims, faces, ...rest] = flat(worldBodies(worldOf({ bodies }))).filter(
    ({ data }) => data?.length !== 0,
  );
  expect([rims.data.length, faces.data.length, rest]).toEqual([8000, 8000, []]);
  expect([v(...rims.data), v(...faces.data)]).toEqual([v(-20, -10), near(-18.6, -8.6)]);
});

test('a pin is drawn where its hinge is', () => {
  const world = worldOf({
    bodies: [{ position: v(10, 10), angle: 1, shapes: [BOX] }],
    hinges: [{ from: 0, at: v(15, 20) }],
  });
  expect(flat(worldHinges(world))[0].center).toEqual(near(15, 20));
});
