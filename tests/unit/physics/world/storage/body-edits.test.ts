import { describe, expect, test } from 'vitest';
import { bodyColumns, bodyRows } from '../../../../../src/physics/world/body-rows.ts';
import { BODY, keyOf, LINK, SEGMENT } from '../../../../../src/physics/world/keys.ts';
import { totalsOf } from '../../../../../src/physics/world/totals.ts';
import { after, ballAt, near, segment, v } from '../../../../support/worlds.ts';

const box = { type: 'box', width: 40, height: 20 };
const boxAt = (x, y, rest = {}) => ({ position: v(x, y), shapes: [box], ...rest });
/** Its centre of mass is at (100, 110), and its inertia is 1000. */
const lopsided = boxAt(100, 100, {
  shapes: [{ ...box, offset: v(10, 0) }],
  angle: Math.PI / 2,
  mass: 6,
});

describe('a push', () => {
  test('gives a body J / m, and r × J / I about its centre of mass', () => {
    const world = after({ bodies: [lopsided] }, 0);
    world.push('bodies', 0, v(60, 0));
    expect(world.get('bodies', 0)).toMatchObject({ velocity: v(10, 0), spin: 0 });
    world.push('bodies', 0, v(60, 0), v(100, 90));
    expect(world.get('bodies', 0)).toMatchObject({
      velocity: v(20, 0),
      spin: expect.closeTo(1.2, 9),
    });
  });

  test('moves balls and joints, within the limits, and nothing that is held in place', () => {
    const joints = [false, true].map((pinned) => ({ position: v(0, 0), mass: 4, pinned }));
    const world = after(
      { balls: [ballAt(0, 0)], joints, bodies: [boxAt(0, 0, { motion: 'driven' })] },
      0,
    );
    const velocityAfter = (kind, index, impulse) => {
      world.push(kind, index, v(impulse, 0));
      return world.get(kind, index).velocity.x;
    };
    expect(velocityAfter('balls', 0, 1e12)).toBe(1e7);
    expect(velocityAfter('joints', 0, 8)).toBe(2);
    expect(velocityAfter('joints', 1, 8)).toBe(0);
    expect(velocityAfter('bodies', 0, 8)).toBe(0);
  });
});

describe('a drag', () => {
  const gripOf = (world) => near(world.state.holds[0].grip);

  test.each([
    ['the point named', [v(500, 500), v(105, 100)], v(0, -5)],
    ['the first target, if that is on the body', [v(100, 125)], v(25, 0)],
    ['the centre of mass otherwise', [v(500, 500)], v(10, 0)],
  ])('grips %s, and keeps that grip', (_, [target, at], grip) => {
    const world = after({ bodies: [lopsided] }, 0);
    world.drag('bodies', 0, target, at);
    world.set('bodies', 0, { position: v(103, 100) });
    world.drag('bodies', 0, v(101, 101), at);
    expect(gripOf(world)).toEqual(grip);
  });

  test('of a fixed body is refused, and ends when a body is fixed', () => {
    const world = after({ bodies: [lopsided] }, 0);
    world.drag('bodies', 0, v(0, 0));
    world.set('bodies', 0, { motion: 'fixed' });
    expect(world.state.holds).toEqual([]);
    expect(() => world.drag('bodies', 0, v(0, 0))).toThrow('bodies[0] is fixed');
  });
});

test('a free body shows a restitution of 0, which it doesn’t take along when it is fixed', () => {
  const world = after({ bodies: [boxAt(0, 0)] }, 0);
  expect(world.get('bodies', 0).restitution).toBe(0);
  world.set('bodies', 0, { motion: 'fixed' });
  expect(world.get('bodies', 0)).not.toHaveProperty('restitution');
});

test('the limit on shapes follows what is added, changed and removed', () => {
  const withShapes = (count) => boxAt(0, 0, { shapes: Array(count).fill(box) });
  const world = after({ bodies: Array(400).fill(withShapes(250)) }, 0);
  expect(() => world.add('bodies', withShapes(1))).toThrow('100001 shapes in all');
  world.set('bodies', 0, withShapes(249));
  world.add('bodies', withShapes(1));
  world.remove('bodies', 1);
  expect(() => world.add('bodies', withShapes(251))).toThrow('100001 shapes in all');
  expect(world.add('bodies', withShapes(250))).toBe(400);
});

describe('a hinge', () => {
  /** Placed level, after which its first body has turned a quarter. */
  function turned() {
    const bodies = [boxAt(0, 0), boxAt(40, 0), boxAt(80, 0)];
    const world = after({ bodies, hinges: [{ from: 0, to: 1, at: v(20, 0) }] }, 0);
    world.set('bodies', 0, { angle: Math.PI / 2 });
    return world;
  }
  const stored = (world) => {
    const { toX, toY, placedAngle } = world.table('hinges').columns;
    return { to: near(v(toX[0], toY[0])), placedAngle: placedAngle[0] };
  };

  test('shows its pin where it now is, and keeps its anchors through a change or a save', () => {
    const world = turned();
    world.set('hinges', 0, { motor: { speed: 1, torque: 2 } });
    const { at, ...rest } = world.get('hinges', 0);
    expect([near(at), rest]).toEqual([
      v(0, 20),
      { from: 0, to: 1, motor: { speed: 1, torque: 2 } },
    ]);
    for (const copy of [world, after(world.toScene(), 0)])
      expect(stored(copy)).toEqual({ to: v(-20, 0), placedAngle: 0 });
  });

  test('moves its pin with `at`, and starts afresh on another body', () => {
    const world = turned();
    world.set('hinges', 0, { at: v(30, 5) });
    expect(stored(world)).toEqual({ to: v(-10, 5), placedAngle: 0 });
    world.set('hinges', 0, { to: 2 });
    expect(stored(world)).toEqual({ to: v(-50, 5), placedAngle: Math.PI / 2 });
  });

  test('goes with either of its bodies, and the rest are renumbered', () => {
    const world = turned();
    world.add('hinges', { from: 2, at: v(80, 0) });
    world.remove('bodies', 1);
    expect(world.toScene().hinges).toEqual([{ from: 1, at: v(80, 0) }]);
  });
});

describe('sleepers', () => {
  /** 0 lies on the segment, 1 on 0, 2 is hinged to 1, and 3 lies on the link. */
  const touches = [
    [keyOf(SEGMENT, 0), keyOf(BODY, 0)],
    [keyOf(BODY, 0), keyOf(BODY, 1)],
    [keyOf(BODY, 3), keyOf(LINK, 0)],
  ];
  const scene = {
    segments: [segment(0, 0, 1, 0)],
    joints: [0, 1].map((x) => ({ position: v(x, 0) })),
    links: [{ from: 0, to: 1 }],
    bodies: [
      ...[...'0123'].map((id) => boxAt(0, 0, { id, asleep: true, restedFor: 1 })),
      boxAt(0, 0, { id: 'lift', motion: 'driven' }),
    ],
    hinges: [{ from: 2, to: 1, at: v(0, 0) }],
    memory: { touches: touches.flatMap((keys, row) => [...keys, row, 0, 0]) },
  };

  test.each([
    ['set on a body', '012', (world) => world.set('bodies', 1, { mass: 2 })],
    ['a push', '3', (world) => world.push('bodies', 3, v(1, 0))],
    ['a drag', '12', (world) => world.drag('bodies', 2, v(1, 0))],
    ['removing a body', '02', (world) => world.remove('bodies', 1)],
    ['removing a segment', '0', (world) => world.remove('segments', 0)],
    ['a change of friction', '0', (world) => world.set('segments', 0, { friction: 0 })],
    ['removing a joint', '3', (world) => world.remove('joints', 0)],
    ['moving a joint', '3', (world) => world.set('joints', 1, { position: v(5, 5) })],
    ['removing a hinge', '12', (world) => world.remove('hinges', 0)],
    ['adding a hinge', '3', (world) => world.add('hinges', { from: 3, at: v(0, 0) })],
    ['moving a hinge', '123', (world) => world.set('hinges', 0, { to: 3 })],
    ['configure', '0123', (world) => world.configure({ gravity: v(1, 0) })],
    ['adding a peg', '0123', (world) => world.add('pegs', { position: v(0, 0), radius: 1 })],
    ['moving a segment', '0123', (world) => world.set('segments', 0, { b: v(2, 0) })],
    ['turning a driven body', '0123', (world) => world.set('bodies', 'lift', { angle: 1 })],
    ['steering a driven body', '', (world) => world.set('bodies', 'lift', { spin: 1 })],
    ['adding a ball', '', (world) => world.add('balls', ballAt(0, 0))],
  ])('%s wakes "%s"', (_, woken, edit) => {
    const world = after(scene, 0);
    edit(world);
    const awake = world
      .toScene()
      .bodies.filter(({ id, asleep, restedFor }) => id !== 'lift' && !asleep && !restedFor);
    expect(awake.map(({ id }) => id).join('')).toBe(woken);
  });

  test('a removal drops its touches, and renumbers the rest', () => {
    const world = after(scene, 0);
    world.remove('bodies', 0);
    expect(world.toScene().memory).toEqual({ touches: [keyOf(BODY, 2), keyOf(LINK, 0), 2, 0, 0] });
  });
});

test('the totals count a free body at its centre of mass, with its spin', () => {
  const bodies = [
    { ...lopsided, velocity: v(10, 0), spin: 2 },
    boxAt(0, 0, { motion: 'driven', velocity: v(9, 9) }),
  ];
  expect(
    totalsOf(after({ gravity: v(0, 1), bounds: { width: 500, height: 500 }, bodies }, 0)),
  ).toMatchObject({
    kinetic: expect.closeTo(300 + 2000, 6),
    potential: expect.closeTo(6 * 390, 6),
    momentum: v(60, 0),
  });
});

test('the CSV of a scene with bodies has their angle and spin', () => {
  const world = after(
    { balls: [ballAt(1, 2, 3, 4)], bodies: [boxAt(5, 6, { angle: 7, spin: 8 })] },
    0,
  );
  expect(`${bodyColumns(world)}\n${bodyRows(world, 0, 0)}`).toBe(
    'step,time,kind,index,x,y,vx,vy,angle,spin\n0,0,ball,0,1,2,3,4,,\n0,0,body,0,5,6,0,0,7,8\n',
  );
  expect([...world.positions('bodies')]).toEqual([5, 6]);
});
