import { describe, expect, test } from 'vitest';
import { gasIn } from '../../../../src/physics/scene/build.ts';
import { after, ballAt, near, runFor, segment, v } from '../../../support/worlds.ts';

const GRAVITY = v(0, 500);
const asLinks = (segments, fields = {}) => ({
  joints: segments.flatMap(({ a, b }) => [a, b].map((position) => ({ position, pinned: true }))),
  links: segments.map((_, k) => ({ from: 2 * k, to: 2 * k + 1, ...fields })),
});
const WALL = [segment(400, -200, 400, 200)];
const xOf = (world, ball = 0) => world.get('balls', ball).position.x;

describe('a solid link between pinned joints', () => {
  test.each([
    [10, 20],
    [2, 5],
    [40, 300],
  ])('gives a ball of radius %d dropped %d px no energy in two minutes', (radius, height) => {
    let peak = 0;
    const ball = ballAt(0, -radius - height, 0, 0, { radius });
    const scene = { gravity: GRAVITY, balls: [ball], ...asLinks([segment(-99, 0, 99, 0)]) };
    after(scene, 7200, 1 / 60, (world, step) => {
      if (step > 6000) peak = Math.max(peak, -radius - world.get('balls', 0).position.y);
    });
    expect(peak).toBeCloseTo(height, 1);
  });

  test.each([1, 0.5].flatMap((bounce) => [300, 1000, 1e4].map((speed) => [bounce, speed])))(
    'stops a ball of restitution %d that is knocked at %d px/s',
    (restitution, speed) => {
      const balls = [ballAt(385, 0), ballAt(368, 0, speed)].map((ball) => ({
        ...ball,
        radius: 8,
        restitution,
      }));
      after({ balls, ...asLinks(WALL) }, 60, 1 / 60, (world) =>
        expect(Math.max(xOf(world, 0), xOf(world, 1))).toBeLessThan(392.001),
      );
    },
  );

  test.each([500, 5000])('holds a ball still that is dragged to %d', (target) => {
    const world = after({ balls: [ballAt(380, 0, 0, 0, { radius: 10 })], ...asLinks(WALL) }, 0);
    world.drag('balls', 0, v(target, 0));
    runFor(world, 10, 1 / 60, () => {
      const { position, velocity } = world.get('balls', 0);
      expect([near(position), near(velocity)]).toEqual([v(390, 0), v(0, 0)]);
    });
  });

  test.each([
    [1, v(0, 0), 1800],
    [0.6, GRAVITY, 200],
  ])('boxes in a crowd of restitution %d just as segments do', (restitution, gravity, steps) => {
    const corners = [v(0, 0), v(200, -20), v(210, 230), v(-10, 200)];
    const segments = corners.map((a, k) => ({ a, b: corners[(k + 1) % 4] }));
    const balls = gasIn({ width: 200, height: 200 }, 100, 4, 400).map((ball) => ({
      ...ball,
      restitution,
    }));
    const [linked, fenced] = [asLinks(segments), { segments }].map((box) => {
      const hits = [];
      const world = after({ gravity, balls, ...box }, steps, 1 / 60, ({ contacts }) =>
        hits.push(...contacts.map(({ kind, index }) => kind + index)),
      );
      return { balls: world.toScene().balls, hits: hits.join() };
    });
    expect(linked.balls).toEqual(fenced.balls);
    expect(linked.hits).toContain('link3');
    expect(linked.hits).toBe(fenced.hits.replaceAll('segment', 'link'));
    for (const { position } of linked.balls)
      expect(Math.max(Math.abs(position.x - 100), Math.abs(position.y - 105))).toBeLessThan(125);
  });

  test.each([
    ['removed', (world) => world.remove('links', 0)],
    ['made hollow', (world) => world.set('links', 0, { solid: false })],
    ['moved', (world) => world.set('joints', 0, { position: v(400, 100) })],
    ['unpinned', (world) => [0, 1].forEach((k) => world.set('joints', k, { pinned: false }))],
    ['ignored', (world) => world.set('links', 0, { group: 'net' })],
  ])('no longer turns a ball back once it is %s', (_, change) => {
    const ball = ballAt(300, 0, 300, 0, { mass: 50, ignores: ['net'] });
    const world = after({ balls: [ball], ...asLinks(WALL) }, 1);
    expect(xOf(runFor(world.clone(), 60))).toBeLessThan(400);
    change(world);
    expect(xOf(runFor(world, 60))).toBeGreaterThan(500);
  });

  test('is reported by its new index after an earlier link has snapped', () => {
    const scene = asLinks([segment(0, 500, 10, 500), ...WALL]);
    Object.assign(scene.links[0], { length: 5, breakingStrain: 0.1 });
    const hits = [];
    after({ balls: [ballAt(300, 0, 300)], ...scene }, 30, 1 / 60, ({ contacts }) =>
      hits.push(...contacts),
    );
    expect(hits).toMatchObject([{ kind: 'link', index: 0, speed: 300 }]);
  });

  test('pushes a ball when its joints are dragged', () => {
    const world = after({ balls: [ballAt(420, 0)], ...asLinks(WALL) }, 1);
    world.drag('joints', 0, v(500, -200));
    world.drag('joints', 1, v(500, 200));
    expect(xOf(runFor(world, 2))).toBeGreaterThan(504);
  });

  test('lets a joint through, as every link does', () => {
    const { joints, links } = asLinks([segment(-99, 0, 99, 0)]);
    const scene = { gravity: GRAVITY, joints: [...joints, { position: v(0, -5) }], links };
    const world = after({ ...scene, segments: [segment(-99, 50, 99, 50)] }, 60);
    expect(world.get('joints', 2).position.y).toBeCloseTo(49, 3);
  });
});
