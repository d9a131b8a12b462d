import { expect, test } from 'vitest';
import { undoKeyOf } from '../../../src/browser/sandbox/input.ts';
import { act } from '../../../src/kit/run/actions.ts';
import { stageOf } from '../../../src/kit/run/stage.ts';
import { distance } from '../../../src/physics/math/vector.ts';
import { gasIn } from '../../../src/physics/scene/build.ts';
import { totalsOf } from '../../../src/physics/world/totals.ts';
import { configure, setBreakable, setItem, setWalls } from '../../../src/sandbox/edits.ts';
import { sharedMaterial } from '../../../src/sandbox/setup.ts';
import { leftOut } from '../../../src/sandbox/view/measurements.ts';
import { drive } from '../../support/figures.ts';
import { tableWith } from '../../support/tables.ts';
import { v } from '../../support/worlds.ts';

const room = (width, height) => ({ version: 1, bounds: { width, height } });

test('an edit during a run changes the setup, and only in that way', () => {
  const { bench, edit, run } = tableWith('playground');
  const start = bench.scene;
  drive(run, 120);
  edit(configure, { gravity: v(0, 100) });
  act(run, { type: 'reset' });
  expect(bench.world.toScene()).toEqual({ ...start, gravity: v(0, 100) });
  bench.undo();
  expect(bench.world.toScene()).toEqual(start);
  bench.redo();
  expect(bench.scene.gravity).toEqual(v(0, 100));
});

test('selecting a link of a torn net changes nothing, and names that link of the setup', () => {
  const { bench, use, run } = tableWith('curtain');
  const { setup } = bench;
  const { world } = drive(run, 120) && bench;
  const last = world.count('links') - 1;
  const { from, to } = world.get('links', last);
  const [a, b] = [from, to].map((joint) => world.get('joints', joint).position);
  use('select', v((a.x + b.x) / 2, (a.y + b.y) / 2));
  expect([bench.setup === setup, run.player.step, bench.selection.kind]).toEqual([
    true,
    120,
    'links',
  ]);
  expect(bench.selection.index).toBeGreaterThan(last);
  expect(setup.scene.links[bench.selection.index]).toMatchObject({ from, to });
});

test('an edit and its opposite change nothing', () => {
  const ball = (x) => ({
    position: v(x, 1),
    radius: 0.2,
    mass: x,
    restitution: 0.3,
    velocity: v(1, 2),
  });
  const { bench, use, edit, point } = tableWith({
    ...room(10, 6),
    balls: [ball(1), ball(2), ball(3)],
    joints: [{ position: v(5, 3), velocity: v(1, 0) }, { position: v(6, 3) }],
    links: [{ from: 0, to: 1, breakingStrain: 0.8 }],
  });
  const start = bench.scene;
  for (const x of [2, 3, 1, 3, 2, 1]) use('pin', v(x, 1));
  use('pin', v(5, 3));
  use('pin', v(5, 3));
  for (const on of [false, true]) {
    edit(setWalls, on);
    edit(setBreakable, 0, on);
  }
  use('select', v(6, 3));
  point('press', v(6, 3));
  for (const at of [v(8, 5), v(6, 3)]) point('move', at);
  expect(bench.scene).toEqual(start);
});

test('a new ball is made of what the panel shows', () => {
  const { bench, use, edit } = tableWith('billiards');
  use('ball', v(50, 50));
  expect(sharedMaterial(bench.setup, 'restitution')).toBe(0.95);
  edit(setItem, { kind: 'balls', index: 0 }, { restitution: 0.1 });
  expect(sharedMaterial(bench.setup, 'restitution')).toBeNull();
});

test.each([
  ['its pin', v(100, 100)],
  ['its middle', v(200, 100)],
  ['its end', v(300, 100)],
])('a rope follows when %s is dragged', (_, from) => {
  const { bench, use } = tableWith('empty');
  use('rope', v(100, 100), v(300, 100));
  const to = v(from.x - 60, 160);
  use('select', from, to);
  expect(bench.scene.joints[(from.x - 100) / 20].position).toEqual(to);
  expect(totalsOf(bench.world).elastic).toBeLessThan(1e-6);
  for (const { length } of bench.scene.links) expect(length).toBeCloseTo(20, 1);
});

test('a hammock is let out, not stretched, when its pins are pulled apart', () => {
  const { bench, use } = tableWith('playground');
  const before = totalsOf(bench.world).elastic;
  use('select', v(380, 330), v(100, 330));
  expect(bench.scene.joints.at(-1).position).toEqual(v(680, 310));
  expect(totalsOf(bench.world).elastic).toBeLessThan(5 * before);
});

test('a rope ties on to a ball or a peg, or says why it can’t', () => {
  const { bench, use, run } = tableWith('empty');
  use('ball', v(300, 100));
  use('peg', v(200, 100));
  use('rope', v(202, 101), v(305, 104));
  use('select', v(200, 100), v(220, 100));
  drive(run, 120);
  expect(distance(bench.world.get('balls', 0).position, v(220, 100))).toBeCloseTo(100, 0);
  use('rope', v(20, 33), v(222, 101));
  expect(bench.scene.joints.at(-1)).toMatchObject({ position: v(220, 100), pinned: true });
  use('ball', v(500, 100));
  expect(() => use('rope', v(500, 100), v(320, 100))).toThrow('only from something fixed');
});

test.each([0.03, 3, 800, 5e7])('a room %d wide opens framed, with tools to match', (width) => {
  const { bench, use, run } = tableWith(room(width, 0.6 * width));
  expect(width / stageOf(run).layout.frames[0].view.width).toBeGreaterThan(0.9);
  if (width < 1) return;
  use('ball', v(width / 2, width / 4));
  const { radius, position } = bench.scene.balls[0];
  expect(Math.abs(Math.log2((radius / width) * (800 / 14)))).toBeLessThan(1);
  expect(position.y / width).toBeCloseTo(0.25, 2);
});

test('a small scene in open space opens framed', () => {
  const balls = [1001, 1003].map((x) => ({ position: v(x, -7), radius: 0.1 }));
  const { x, width } = stageOf(tableWith({ version: 1, balls }).run).layout.frames[0].view;
  expect([x < 1000.9, x + width > 1003.1, width < 8]).toEqual([true, true, true]);
});

test('a scene on show is flung, never edited', () => {
  const { table, bench, point, run } = tableWith('billiards', { onShow: true });
  const { setup } = bench;
  point('press', v(160, 236));
  point('move', v(160, 100));
  table.act({ type: 'delete' });
  expect([bench.setup === setup, run.player.playing]).toEqual([true, true]);
});

test('the CSV has every ball, or says which', () => {
  const headings = ({ run }) => Object.keys(run.figure.record(run.situation()));
  const gas = tableWith('gas');
  expect([headings(gas).at(-1), leftOut(gas.bench)]).toEqual(['ball 400 vy (px/s)', '']);
  const crowd = tableWith({ version: 1, balls: gasIn({ width: 800, height: 480 }, 2000, 1, 0) });
  expect(headings(crowd).at(-1)).toBe('ball 1665 vy (px/s)');
  expect(leftOut(crowd.bench)).toContain('the first 1666 of the 2000 balls');
});

test.each([
  ['z', 'KeyY', 'undo'],
  ['y', 'KeyZ', 'redo'],
  ['w', 'KeyZ', undefined],
  ['я', 'KeyZ', 'undo'],
])('Ctrl with %s on the key %s is %s', (key, code, meaning) => {
  expect(undoKeyOf({ key, code, ctrlKey: true })).toBe(meaning);
});

test('careless building puts nothing beyond a wall, and a double click makes one ball', () => {
  const { bench, use } = tableWith('empty');
  use('cloth', v(900, 40), v(705, 100));
  use('rope', v(100, 300), v(300, 300));
  use('select', v(100, 300), v(700, 300));
  use('select', v(715, 40), v(790, -50));
  for (const at of [v(50, 50), v(51, 50)]) use('ball', at);
  const { joints, balls } = bench.scene;
  expect(joints.filter(({ position: { x, y } }) => x > 800 || y < 0)).toEqual([]);
  expect(joints.at(-11).position).toEqual(v(700, 300));
  expect([balls.length, totalsOf(bench.world).elastic < 1e-6]).toEqual([1, true]);
});
