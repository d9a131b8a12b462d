import { describe, expect, it } from 'vitest';
import { bodiesOf, SCALES, times, worldOf } from '../../../../support/bodies.ts';
import { runFor, speedOf, v } from '../../../../support/worlds.ts';

describe.each(SCALES)('bodies at rest, in $name', (scale) => {
  const { size, g, gravity, floor, at, boxAt, placeOf } = scale;
  const onFloor = (bodies, more = {}) => worldOf({ gravity, segments: [floor], bodies, ...more });
  const pyramid = (rows, pitch) =>
    times(rows, (row) =>
      times(rows - row, (k) => boxAt((k + row / 2) * pitch, -0.5 - row * pitch)),
    ).flat();
  const allAsleep = (world) => bodiesOf(world).every(({ asleep }) => asleep);
  const farthestMove = (world, bodies) =>
    Math.max(
      ...bodiesOf(world).map(({ position: { x, y } }, i) =>
        Math.hypot(x - bodies[i].position.x, y - bodies[i].position.y),
      ),
    ) / size;

  it.each([0.1, 3, 40])(
    'lands a box dropped flat from %d without turning or drifting',
    (height) => {
      const world = runFor(onFloor([boxAt(0, -0.5 - height)]), 300);
      expect(Math.abs(world.get('bodies', 0).angle)).toBeLessThan(1e-6);
      expect(Math.abs(placeOf(world, 0).x)).toBeLessThan(1e-6);
      expect(placeOf(world, 0).y).toBeCloseTo(-0.5, 2);
    },
  );

  it.each([
    [0, 0.3, 0.5],
    [0, 2, 5],
    [0, 1, 30],
    [0.2, 1, 5],
  ])(
    'slides over the seams of segments of radius %d and length %d, at %d',
    (radius, length, speed) => {
      const segments = times(40, (k) => ({
        a: at(k * length - 1, radius),
        b: at((k + 1) * length - 1, radius),
        radius: radius * size,
      }));
      const velocity = v(speed * size, 0);
      for (const make of [boxAt.bind(null, 0, -0.5, 1, 1), scale.discAt.bind(null, 0, -0.5, 0.5)]) {
        const world = worldOf({ gravity, segments, bodies: [make({ velocity, friction: 0 })] });
        runFor(world, Math.floor(((40 * length - 2) / speed) * 60), 1 / 60, () => {
          expect(Math.abs(placeOf(world, 0).y + 0.5)).toBeLessThan(0.01);
        });
        expect(world.get('bodies', 0).velocity.x / velocity.x).toBeCloseTo(1, 2);
      }
    },
  );

  it('stands a column of 15 boxes, each 1% off centre, and lets it sleep', () => {
    for (const offset of [(k) => (k % 2 ? 0.01 : -0.01), (k) => 0.01 * k]) {
      const bodies = times(15, (k) => boxAt(offset(k), -0.5 - k));
      const world = runFor(onFloor(bodies), 3600);
      expect(farthestMove(world, bodies)).toBeLessThan(0.15);
      expect(allAsleep(world)).toBe(true);
      expect(farthestMove(runFor(onFloor(bodies, { sleep: false }), 1200), bodies)).toBeLessThan(
        0.15,
      );
    }
  });

  it('stands that column in a crowd, which takes fewer substeps', () => {
    const crowd = times(400, (k) => boxAt(2 + 0.4 * k, -0.5, 0.3, 1));
    const bodies = [...times(15, (k) => boxAt(0.01 * k, -0.5 - k)), ...crowd];
    expect(farthestMove(runFor(onFloor(bodies), 400), bodies)).toBeLessThan(0.15);
  });

  it('wakes a pile when a box is taken from under it, or gravity changes', () => {
    const column = () => runFor(onFloor(times(5, (k) => boxAt(0, -0.5 - k))), 120);
    const robbed = column();
    expect(allAsleep(robbed)).toBe(true);
    robbed.remove('bodies', 0);
    expect(placeOf(runFor(robbed, 120), 3).y).toBeCloseTo(-3.5, 1);

    const lifted = column();
    lifted.configure({ gravity: v(0, -g) });
    expect(lifted.get('bodies', 0).velocity.y).toBe(0);
    for (const { velocity } of bodiesOf(runFor(lifted, 60)))
      expect(velocity.y / g).toBeCloseTo(-1, 1);

    const unfloored = column();
    unfloored.remove('segments', 0);
    expect(placeOf(runFor(unfloored, 60), 4).y).toBeGreaterThan(0);
  });

  it.each([0, 1])('holds up a box a hundred times as heavy, dropped from %d', (height) => {
    const world = onFloor([boxAt(0, -0.5), boxAt(0, -1.5 - height, 1, 1, { mass: 100 })]);
    let lowest = -Infinity;
    runFor(world, 600, 1 / 60, () => (lowest = Math.max(lowest, placeOf(world, 1).y)));
    expect(placeOf(world, 1).y + 1.5).toBeLessThan(0.05);
    expect(lowest + 1.5).toBeLessThan(height ? 0.15 : 0.05);
    expect(Math.abs(placeOf(world, 1).x)).toBeLessThan(0.01);
  });

  it('eases apart a pyramid that was made a quarter overlapped', () => {
    const world = onFloor(pyramid(10, 0.75));
    let fastest = 0;
    runFor(
      world,
      600,
      1 / 60,
      () => (fastest = Math.max(fastest, ...bodiesOf(world).map(speedOf))),
    );
    // No faster than a fall of two boxes.
    expect(fastest).toBeLessThan(Math.sqrt(4 * g * size));
    expect(placeOf(world, 54).y).toBeCloseTo(-9.5, 0);
    expect(allAsleep(world)).toBe(true);
  });

  it('stands an arch of 17 stones', () => {
    const corner = (radius, k) =>
      v(
        radius * size * Math.cos((k * Math.PI) / 17),
        -radius * size * Math.sin((k * Math.PI) / 17),
      );
    const bodies = times(17, (k) => ({
      position: at(0, 0),
      shapes: [
        {
          type: 'polygon',
          points: [corner(6, k), corner(7.5, k), corner(7.5, k + 1), corner(6, k + 1)],
        },
      ],
    }));
    const world = runFor(onFloor(bodies, { sleep: false }), 1800);
    expect(farthestMove(world, bodies)).toBeLessThan(0.1);
  });

  it('stands a house of cards', () => {
    const [length, thick, lean] = [4, 0.04, 0.4];
    const wide = length * Math.sin(lean) + thick * Math.cos(lean);
    const tall = length * Math.cos(lean) + thick * Math.sin(lean);
    const pitch = 3.5;
    const card = (x, y, angle) => boxAt(x, y, thick, length, { angle, friction: 0.7 });
    const bodies = times(4, (storey) =>
      times(4 - storey, (k) => {
        const [x, y] = [(k + storey / 2) * pitch, -storey * (tall + 2 * thick)];
        const roof = card(x + pitch / 2, y - tall - thick * (k % 2 ? 1.5 : 0.5), Math.PI / 2);
        return [
          card(x - wide / 2, y - tall / 2, lean),
          card(x + wide / 2, y - tall / 2, -lean),
          ...(k < 3 - storey ? [roof] : []),
        ];
      }),
    ).flat(2);
    const world = runFor(onFloor(bodies, { sleep: false }), 1200);
    expect(farthestMove(world, bodies)).toBeLessThan(0.3);
  });

  it('topples a whole row of sleeping dominoes', () => {
    const world = runFor(onFloor(times(20, (k) => boxAt(1.2 * k, -1, 0.25, 2))), 60);
    expect(allAsleep(world)).toBe(true);
    world.push('bodies', 0, v(Math.sqrt(g * size) / 3, 0), at(0, -2));
    for (const { angle } of bodiesOf(runFor(world, 900))) expect(angle).toBeGreaterThan(1);
  });

  it('keeps the top of a pyramid of 210 within 1% of its height', () => {
    const world = runFor(onFloor(pyramid(20, 1), { sleep: false }), 600);
    expect(Math.hypot(placeOf(world, 209).x - 9.5, placeOf(world, 209).y + 19.5)).toBeLessThan(0.2);
  });
});
