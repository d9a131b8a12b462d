import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseScene, SceneError, World } from '../../../../src/physics/index.ts';
import { sceneSchema } from '../../../../src/physics/scene/schema.ts';
import { writeScene } from '../../../../src/physics/scene/write.ts';
import { BasicWorld } from '../../../../src/physics/world/basic-world.ts';
import {
  readScenePermalink,
  writeScenePermalink,
} from '../../../../src/sandbox/scene-permalink.ts';
import { after, ballAt, runFor, v } from '../../../support/worlds.ts';

const text = readFileSync('tests/samples/scene-v1-bodies.json', 'utf8');
const sample = JSON.parse(text);
const old = JSON.parse(readFileSync('tests/samples/scene-v1.json', 'utf8'));
const disc = { type: 'circle', radius: 5 };
const body = (rest = {}) => ({ position: v(0, 0), shapes: [disc], ...rest });
const polygon = (...points) => ({
  bodies: [body({ shapes: [disc, { type: 'polygon', points }] })],
});
const hinged = (hinge) => ({
  bodies: [body({ id: 'a' }), body()],
  hinges: [{ at: v(0, 0), ...hinge }],
});

describe('the sample with every field for games', () => {
  test('opens whole, and is saved as it was read', () => {
    expect(parseScene(text)).toEqual(sample);
    expect(new World(sample).toScene()).toEqual(sample);
    expect(new World(sample).clone().toScene()).toEqual(sample);
  });

  test.each([false, true])('is written and read back (brief: %s)', (brief) => {
    expect(parseScene(writeScene(sample, { brief }))).toEqual(sample);
  });

  test('goes through a link', async () => {
    expect((await readScenePermalink(await writeScenePermalink(sample, 0))).scene).toEqual(sample);
  });

  test('goes on with the same bits from a clone or a save', () => {
    const world = runFor(new World(sample), 20);
    const copies = [world.clone(), new World(parseScene(JSON.stringify(world)))];
    const end = JSON.stringify(runFor(world, 100));
    for (const copy of copies) expect(JSON.stringify(runFor(copy, 100))).toBe(end);
  });

  test('has no field that the JSON Schema lacks', () => {
    const { properties } = sceneSchema();
    for (const [name, value] of Object.entries(sample)) {
      expect(properties).toHaveProperty(name);
      if (!Array.isArray(value)) continue;
      const known = Object.keys(properties[name].items.properties);
      expect(known).toEqual(expect.arrayContaining(value.flatMap(Object.keys)));
    }
    const shapes = properties.bodies.items.properties.shapes.items.oneOf;
    expect(shapes.map(({ required, properties: { type } }) => [type.enum, required])).toEqual([
      [['box'], ['type', 'width', 'height']],
      [['circle'], ['type', 'radius']],
      [['capsule'], ['type', 'a', 'b', 'radius']],
      [['polygon'], ['type', 'points']],
    ]);
  });
});

test('a scene that uses none of them is saved without them, by either world', () => {
  const spelledOut = {
    ...old,
    sleep: true,
    balls: old.balls.map((ball) => ({ ...ball, braking: 0, ignores: [] })),
    pegs: old.pegs.map((peg) => ({ ...peg, sensor: false })),
  };
  expect(JSON.stringify(new World({ ...spelledOut, bodies: [], hinges: [] }))).toBe(
    JSON.stringify(old),
  );
  expect(JSON.stringify(new BasicWorld(spelledOut))).toBe(JSON.stringify(old));
});

test('a BasicWorld runs a scene as a World does, and refuses what it can’t run', () => {
  const basic = runFor(new BasicWorld(old), 60);
  expect(basic.clone().toScene()).toEqual(runFor(new World(old), 60).toScene());
  expect(() => new BasicWorld(sample)).toThrow('needs a World');
  expect(() => basic.set('balls', 0, { braking: 1 })).toThrow('braking needs a World');
  expect(() => basic.add('bodies', body())).toThrow('"bodies" isn’t one of');
});

const many = (count, item) => Array.from({ length: count }, () => item);
const loop = {};
loop.self = loop;
const withData = (data) => ({ balls: [ballAt(0, 0, 0, 0, { data })] });

test.each([
  ['bodies[0].shapes[1].points is concave', polygon(v(0, 0), v(10, 0), v(2, 2), v(0, 10))],
  ['bodies[0].shapes[1].points crosses itself', polygon(v(0, 0), v(10, 10), v(10, 0), v(0, 10))],
  ['bodies[0].shapes[1].points is flat', polygon(v(0, 0), v(1, 1), v(2, 2))],
  ['points has 2 items, and needs at least 3', polygon(v(0, 0), v(1, 1))],
  ['points has 33 items, and the limit is 32', polygon(...many(33, v(0, 0)))],
  ['bodies[0].shapes has 0 items', { bodies: [body({ shapes: [] })] }],
  [
    'shapes[0].type must be one of box, circle, capsule, polygon',
    { bodies: [body({ shapes: [{ type: 'rect' }] })] },
  ],
  ['shapes[0].width is not a known field', { bodies: [body({ shapes: [{ ...disc, width: 1 }] })] }],
  ['bodies[0].motion must be one of free, driven, fixed', { bodies: [body({ motion: 'static' })] }],
  [
    'bodies[0].restitution must be at most 1 for a free body',
    { bodies: [body({ restitution: 1.5 })] },
  ],
  ['102400 shapes in all', { bodies: many(400, body({ shapes: many(256, disc) })) }],
  [
    'bodies[2].id is "a", which bodies[0] already has',
    { bodies: ['a', 'b', 'a'].map((id) => body({ id })) },
  ],
  ['hinges[0].to is 2, but the bodies are numbered 0 to 1', hinged({ from: 0, to: 2 })],
  ['hinges[0].from is "b", but none of the bodies has that id', hinged({ from: 'b' })],
  ['hinges[0] joins body 0 to itself', hinged({ from: 0, to: 'a' })],
  ['hinges[0].limits has a min of 1', hinged({ from: 0, limits: { min: 1, max: 0 } })],
  ['hinges[0].memory is damaged', hinged({ from: 0, memory: many(10, 1e20) })],
  ['memory is damaged', { memory: { touches: [1, 2, 3] } }],
  ['balls[0].data.f must be plain JSON, not a function', withData({ f: () => 1 })],
  ['balls[0].data[1] must be plain JSON, not NaN', withData([0, NaN])],
  ['balls[0].data must be plain JSON, not an instance of a class', withData(new Map())],
  ['is nested too deeply, or holds itself', withData(loop)],
  ['balls[0].data is longer than the limit of 10000', withData('x'.repeat(10_000))],
  [
    'balls[0].data is longer than the limit of 10000',
    withData(many(1000, many(1000, many(1000, 0)))),
  ],
])('refuses with: %s', (message, parts) => {
  expect(() => after(parts, 0)).toThrow(message);
  expect(() => after(parts, 0)).toThrow(SceneError);
});

test('data is copied in and out, and "__proto__" is a field like any other', () => {
  const json = '{"__proto__":{"polluted":true},"list":[1,null]}';
  const data = JSON.parse(json);
  const world = after(withData(data), 0);
  data.list.push(2);
  world.get('balls', 0).data.list.push(3);
  const back = new World(parseScene(JSON.stringify(world))).get('balls', 0).data;
  expect(JSON.stringify(back)).toBe(json);
  expect(back.polluted).toBeUndefined();
  for (const plain of [null, 0, false, ''])
    expect(after(withData(plain), 0).get('balls', 0).data).toBe(plain);
});

test('the deepest data can be read back from a file', () => {
  const data = JSON.parse(`${'['.repeat(10)}${']'.repeat(10)}`);
  expect(parseScene(JSON.stringify(after(withData(data), 0))).balls[0].data).toEqual(data);
  expect(() => after(withData([data]), 0)).toThrow('nested too deeply');
});

test('memory is put in order, and what it says of nothing is dropped', () => {
  const [peg, ball] = [2 * 2 ** 25, 4 * 2 ** 25];
  const visits = [
    peg,
    ball + 256,
    peg,
    ball,
    peg,
    ball,
    peg,
    ball + 512,
    -1,
    ball,
    peg + 0.5,
    ball,
    1e20,
    ball,
  ];
  const pegs = [{ position: v(0, 0), radius: 1, sensor: true }];
  const world = after({ pegs, balls: many(2, ballAt(0, 0)), memory: { visits } }, 0);
  expect(world.toScene().memory).toEqual({ visits: [peg, ball, peg, ball + 256] });
});

test('a scene may come as a buffer, or name its schema', () => {
  const { buffer } = new TextEncoder().encode(text);
  for (const bytes of [buffer, new DataView(buffer)]) expect(parseScene(bytes)).toEqual(sample);
  expect(() => parseScene(sample)).toThrow('text or bytes, not an object');
  expect(() => parseScene()).toThrow('text or bytes, not undefined');
  expect(new World({ $schema: 'scene.schema.json', ...old }).toScene()).toEqual(old);
});
