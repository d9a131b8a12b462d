import { describe, expect, test } from 'vitest';
import { World } from '../../../../src/physics/index.ts';
import { after, ballAt, runFor, segment, speedOf, v } from '../../../support/worlds.ts';

const gravity = v(0, 500);
const upright = (x, rest = {}) => ({ ...segment(x, -1000, x, 1000), ...rest });
const floor = (rest) => ({ ...segment(-1e4, 100, 1e4, 100), ...rest });

describe('a surface’s own restitution', () => {
  test.each([
    [1, 0.25, -50],
    [0, 0.5, -100],
    [0.2, 1.5, -300],
    [1, 0, 0],
    [0.4, undefined, -80],
  ])('a ball of %d on a surface of %d leaves at %d', (own, restitution, leaves) => {
    const balls = [ballAt(0, 0, 200, 0, { restitution: own })];
    for (const surfaces of [
      { segments: [upright(50, { restitution })] },
      { pegs: [{ position: v(60, 0), radius: 10, restitution }] },
    ])
      expect(after({ balls, ...surfaces }, 30).get('balls', 0).velocity.x).toBeCloseTo(leaves, 9);
  });

  test('isn’t carried over to the wall that is hit next', () => {
    const scene = {
      bounds: { width: 500, height: 500 },
      segments: [upright(50, { restitution: 2 })],
    };
    const world = after({ ...scene, balls: [ballAt(25, 100, 100, 0)] }, 30);
    expect(world.get('balls', 0).velocity.x).toBeCloseTo(200, 9);
  });

  test('kicks a ball that is moving in substeps', () => {
    const balls = [0, 10.5].map((y) => ballAt(0, y, 200, 0, { restitution: 0 }));
    const world = after({ balls, segments: [upright(50, { restitution: 1.5 })] }, 30);
    expect(world.get('balls', 1).velocity.x).toBeCloseTo(-300, 6);
  });

  test.each([
    ['a ball', [ballAt(0, 95, 0, 0)]],
    ['a rolling ball', [ballAt(0, 94.99, 300, 0, { restitution: 0.5 })]],
    ['a rolling pair', [0, 10.2].map((x) => ballAt(x, 95, 300, 0, { restitution: 0.5 }))],
    ['a stack', [95, 85, 75].map((y) => ballAt(0, y, 0, 0, { restitution: 0.5 }))],
  ])('leaves %s lying on a bumper', (_, balls) => {
    after({ gravity, balls, segments: [floor({ restitution: 2 })] }, 300, 1 / 60, (world) =>
      expect(Math.abs(world.get('balls', 0).position.y - 95)).toBeLessThan(0.1),
    );
  });

  test('doesn’t kick a held ball, or a joint', () => {
    const segments = [upright(50, { restitution: 2 })];
    const joints = [{ position: v(0, 300), velocity: v(200, 0) }];
    const world = new World({ version: 1, segments, joints, balls: [ballAt(0, 0)] });
    world.drag('balls', 0, v(200, 0));
    runFor(world, 30);
    expect(world.get('balls', 0).position.x).toBeCloseTo(45, 6);
    expect(speedOf(world.get('balls', 0))).toBeLessThan(1e-6);
    expect(world.get('joints', 0).position.x).toBeCloseTo(49, 6);
  });

  test('keeps a ball between two bumpers finite, and between them', () => {
    const segments = [-20, 20].map((x) => upright(x, { restitution: 2 }));
    after({ segments, balls: [ballAt(0, 0, 100, 0)] }, 120, 1 / 60, (world) => {
      expect(Math.abs(world.get('balls', 0).position.x)).toBeLessThanOrEqual(15 + 1e-6);
      expect(speedOf(world.get('balls', 0))).toBeLessThanOrEqual(2e6);
    });
  });
});

describe('passing through', () => {
  test.each([
    [{}, { sensor: true }, true],
    [{ group: 'ghost' }, { ignores: ['ghost'] }, true],
    [{ ignores: ['door'] }, { group: 'door' }, true],
    [{ ignores: ['gate'] }, { group: 'door' }, false],
    [{ group: 'door' }, { group: 'door' }, false],
  ])('%j and a surface with %j: %s', (mover, surface, passes) => {
    const world = after(
      {
        segments: [upright(50, surface)],
        pegs: [{ position: v(50, 2000), radius: 10, ...surface }],
        balls: [0, 2000].map((y) => ballAt(0, y, 200, 0, mover)),
        joints: [{ position: v(0, 100), velocity: v(200, 0), ...mover }],
      },
      60,
    );
    const { balls, joints } = world.toScene();
    expect([...balls, ...joints].map(({ position }) => position.x > 50)).toEqual([
      passes,
      passes,
      passes,
    ]);
  });

  test('a contact names the right surface when sensors come before it', () => {
    const segments = [upright(10, { sensor: true }), upright(50)];
    expect(after({ segments, balls: [ballAt(0, 0, 6000, 0)] }, 1).contacts).toMatchObject([
      { kind: 'segment', index: 1 },
    ]);
  });
});

describe('the budget of a step', () => {
  const grid = (count, columns, gap, top) =>
    Array.from({ length: count }, (_, i) =>
      v((i % columns) * gap, top + Math.floor(i / columns) * gap),
    );

  test('isn’t spent on balls that are nowhere near a surface', () => {
    const balls = grid(5000, 100, 10.5, 0).map((position) => ({
      position,
      radius: 5,
      restitution: 0.5,
    }));
    const pegs = grid(200, 20, 3, 1200).map((position) => ({ position, radius: 4 }));
    const world = after({ gravity, substeps: 200, balls, pegs }, 1, 0.5 / 30);
    expect(world.overloaded).toBe(false);
    const falls = world.toScene().balls.map(({ position }, i) => position.y - balls[i].position.y);
    expect(Math.min(...falls) * 30 * 30).toBeCloseTo(62.5, 0);
  });

  test('when it runs out, the world says so, for that step alone', () => {
    const pegs = Array.from({ length: 5000 }, () => ({ position: v(0, 0), radius: 1 }));
    const balls = Array.from({ length: 3000 }, () => ballAt(3, 0, 1, 0));
    const world = after({ ballsCollide: false, pegs, balls }, 1);
    expect(world.overloaded).toBe(true);
    world.step(0);
    expect(world.overloaded).toBe(false);
  });

  test('a heap in one place, whose pairs are too many to try, says so', () => {
    expect(after({ balls: Array.from({ length: 500 }, () => ballAt(0, 0)) }, 1).overloaded).toBe(
      true,
    );
  });
});
