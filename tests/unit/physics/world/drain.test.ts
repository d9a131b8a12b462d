// The figures under "Links drain energy" in docs/model.md.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { totalsOf } from '../../../../src/physics/world/totals.ts';
import { after, ballAt, v } from '../../../support/worlds.ts';

const [GRAVITY, LENGTH] = [500, 100];
const HOOK = { position: v(0, 0), pinned: true };
const liftedBy = (degrees) =>
  v(LENGTH * Math.sin((degrees * Math.PI) / 180), LENGTH * Math.cos((degrees * Math.PI) / 180));
const SPRING = {
  joints: [HOOK, { position: v(120, 0) }],
  links: [{ from: 0, to: 1, length: 100, compliance: 0.01 }],
};
const rod = (degrees) => ({
  gravity: v(0, GRAVITY),
  joints: [HOOK, { position: liftedBy(degrees) }],
  links: [{ from: 0, to: 1 }],
});

/** Counted from the lowest point of a swing. */
function percentLeft(scene, seconds) {
  const energyAt = (time) =>
    totalsOf(after(scene, 60 * time)).energy + (scene.gravity ? GRAVITY * LENGTH : 0);
  return (100 * energyAt(seconds)) / energyAt(0);
}

test('links drain what the table says', () => {
  const rows = readFileSync('docs/model.md', 'utf8')
    .split('\n')
    .filter((line) => /\| \d+ s +\|/.test(line))
    .map((line) => line.split('|').slice(2, -1).map(parseFloat));
  [SPRING, SPRING, rod(90), rod(90), rod(10)].forEach((scene, row) => {
    const [seconds, ...percents] = rows[row];
    [4, 16, 64, 200].forEach((substeps, column) =>
      expect(percentLeft({ ...scene, substeps }, seconds)).toBeCloseTo(percents[column], 0),
    );
  });
});

// The exact period is the small swing's, times 2K(sin ½θ)/π.
test.each([
  [10, 1.001907],
  [90, 1.180341],
])('a ball on a string, let go at %d°, is a true pendulum', (degrees, stretch) => {
  const { x, y } = liftedBy(degrees);
  const scene = { gravity: v(0, GRAVITY), balls: [ballAt(x, y, 0, 0, { hangsFrom: v(0, 0) })] };
  expect(percentLeft(scene, 60)).toBeGreaterThan(99.999);
  const passes = [];
  let last = x;
  after(scene, 3600, 1 / 60, (world, step) => {
    const now = world.get('balls', 0).position.x;
    if (last > 0 && now <= 0) passes.push((step + last / (last - now)) / 60);
    last = now;
  });
  const period = (passes.at(-1) - passes[0]) / (passes.length - 1);
  const exact = 2 * Math.PI * Math.sqrt(LENGTH / GRAVITY) * stretch;
  expect(Math.abs(period / exact - 1)).toBeLessThan(0.001);
});
