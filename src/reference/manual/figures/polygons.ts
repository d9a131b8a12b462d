// The functions that work on plain polygons.
import {
  arrow,
  ball,
  defineFigure,
  ghost,
  label,
  line,
  num,
  pair,
  point,
  polygon,
  spot,
} from '../../../kit/index.ts';
import {
  containsPoint,
  convexHull,
  overlapPolygons,
  polygonMass,
  sweepPolygon,
} from '../../../physics/index.ts';
import { add, advance, subtract, vec } from '../../../physics/math/vector.ts';

const VIEWS = {
  view: { x: -110, y: 0, width: 700, height: 280 },
  narrow: { x: 40, y: 0, width: 400, height: 280 },
};
const SOLID = { role: 'surface', fill: 0.12 } as const;
const BOX = [vec(130, 110), vec(290, 110), vec(290, 230), vec(130, 230)];
const TRIANGLE = [vec(-70, 45), vec(15, -55), vec(55, 35)];
const ROCK = [vec(270, 90), vec(360, 60), vec(410, 150), vec(350, 230), vec(255, 200)];
const RADIUS = 20;

const pin = (x: number, y: number, number: number): ReturnType<typeof point> =>
  point(x, y, { label: `Point ${number}`, role: 'surface' });

export const hull = defineFigure({
  title: 'The hull of six points',
  ...VIEWS,
  params: {
    a: pin(90, 170, 1),
    b: pin(170, 45, 2),
    c: pin(340, 60, 3),
    d: pin(390, 200, 4),
    e: pin(200, 240, 5),
    f: pin(165, 150, 6),
    p: point(315, 190, { label: 'Test point', role: 'ball' }),
  },
  measure({ p, ...points }) {
    const corners = convexHull(Object.values(points));
    return {
      corners,
      ...polygonMass(corners),
      place: containsPoint(corners, p) ? 'inside' : 'outside',
    };
  },
  draw: ({ a, b, c, d, e, f, p, corners, center, place }) => [
    polygon(corners, SOLID),
    [a, b, c, d, e, f].map((at) => spot(at, { role: 'surface' })),
    spot(center, { role: 'measure' }),
    label(center, 'centre of mass', { role: 'measure' }),
    spot(p, { role: 'ball' }),
    label(p, place, { role: 'ball', side: 'left', gap: 18 }),
  ],
  readouts: ({ corners, mass }) => [
    { label: 'corners', value: String(corners.length) },
    { label: 'mass', value: num(mass, 0) },
  ],
  describe: ({ corners, center, place }) =>
    `The hull has ${corners.length} corners and balances at ${pair(center, 0)}. The test point is ${place}.`,
});

export const overlap = defineFigure({
  title: 'A triangle that overlaps a box',
  ...VIEWS,
  params: { at: point(315, 120, { label: 'Triangle', role: 'ball' }) },
  measure({ at }) {
    const triangle = TRIANGLE.map((corner) => add(at, corner));
    return { triangle, found: overlapPolygons(BOX, triangle) };
  },
  draw: ({ triangle, found }) => [
    polygon(BOX, SOLID),
    found &&
      polygon(
        triangle.map((corner) => advance(corner, found.normal, found.depth)),
        { role: 'muted', dash: 'dashed', width: 1.25 },
      ),
    polygon(triangle, { role: 'ball', fill: 0.12 }),
    found?.points.map((at) => spot(at, { role: 'measure' })),
    found &&
      arrow(found.points[0], advance(found.points[0], found.normal, found.depth), {
        role: 'normal',
      }),
  ],
  readouts: ({ found }) => [
    { label: 'depth', value: found ? `${num(found.depth, 0)} px` : 'apart', role: 'normal' },
  ],
  describe: ({ found }) =>
    found
      ? `Moving the triangle ${num(found.depth, 0)} pixels along ${pair(found.normal)} would part it from the box.`
      : 'The triangle and the box are apart.',
});

export const sweep = defineFigure({
  title: 'A circle swept at a polygon',
  ...VIEWS,
  params: {
    from: point(90, 220, { label: 'Start', role: 'ball' }),
    to: point(350, 110, { label: 'End of the motion', role: 'velocity' }),
  },
  measure({ from, to }) {
    const motion = subtract(to, from);
    const hit = sweepPolygon(from, RADIUS, motion, ROCK);
    return { hit, stop: advance(from, motion, hit?.t ?? 1) };
  },
  draw: ({ from, to, hit, stop }) => [
    polygon(ROCK, SOLID),
    line(stop, to, { role: 'velocity', dash: 'dashed', width: 1.25 }),
    arrow(from, stop, { role: 'velocity' }),
    ghost(stop, RADIUS),
    ball(from, RADIUS),
    hit && arrow(stop, advance(stop, hit.normal, 60), { role: 'normal' }),
    hit && label(advance(stop, hit.normal, 60), 'normal', { role: 'normal' }),
  ],
  readouts: ({ hit }) => [{ label: 't', value: hit ? num(hit.t) : 'no hit' }],
  describe: ({ hit }) =>
    hit
      ? `The circle touches the polygon after ${num(hit.t)} of its motion.`
      : 'The circle misses the polygon.',
});
