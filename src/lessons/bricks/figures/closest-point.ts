import {
  arrow,
  defineFigure,
  endlessLine,
  grid,
  label,
  labelAlong,
  line,
  num,
  pair,
  polyline,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { closestPointOnBox, distanceToBox } from '../../../physics/geometry/box.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { subtract, vec } from '../../../physics/math/vector.ts';
import { plainBrick } from '../close-up.ts';
import { centerParam, PAPER } from '../lone-brick.ts';
import { BRICK, P } from '../numbers.ts';

const { x: left, y: top } = BRICK;
const [right, bottom] = [left + BRICK.width, top + BRICK.height];
const FENCE = { role: 'muted', width: 1, dash: 'dashed', term: 'regions' } as const;
const SPAN = { role: 'surface', width: 6, opacity: 0.45, term: 'spans' } as const;
const GUIDE = { role: 'measure', width: 1.25, dash: 'dotted' } as const;
const PLACES = ['inside', 'face', 'corner'];
const FAR = 20;

/** The four regions in which only one clamp acts, as a cross through the brick. */
const FACE_REGIONS = [
  { ...BRICK, x: left - FAR, width: 2 * FAR },
  { ...BRICK, y: top - FAR, height: 2 * FAR },
].map((box) => rectangle(box, { role: 'surface', fill: 0.07, width: 0, term: 'regions' }));

const REGION_NAMES = [1.5, 3.5, 6.5].flatMap((y, row) =>
  [1, 5, 9.5].map((x, column) => ({
    at: vec(x, y),
    name: PLACES[Number(row !== 1) + Number(column !== 1)],
  })),
);

export default defineFigure({
  title: 'The closest point of a box',
  ...PAPER,
  params: { p: centerParam(P) },
  cases: {
    corner: { params: { p: P } },
    face: { params: { p: vec(5.5, 7) } },
    inside: { params: { p: vec(4, 3) } },
  },
  measure({ p }) {
    const q = closestPointOnBox(p, BRICK);
    return {
      q,
      d: distanceToBox(p, BRICK),
      place: PLACES[Number(q.x !== p.x) + Number(q.y !== p.y)],
    };
  },
  draw: ({ p, q, d }) => [
    grid(1, { axes: true }),
    FACE_REGIONS,
    [left, right].map((x) => endlessLine(vec(x, 0), vec(x, 1), FENCE)),
    [top, bottom].map((y) => endlessLine(vec(0, y), vec(1, y), FENCE)),
    arrow(vec(0, 6.6), vec(0, 7.6), { role: 'muted', width: 1.5 }),
    label(vec(0, 7.4), '$y$ is down', { role: 'muted', side: 'right', gap: 8 }),
    plainBrick(BRICK),
    line(vec(left, 0), vec(right, 0), SPAN),
    line(vec(0, top), vec(0, bottom), SPAN),
    polyline([vec(p.x, 0), p, vec(0, p.y)], { ...GUIDE, role: 'ball' }),
    polyline([vec(q.x, 0), q, vec(0, q.y)], GUIDE),
    [vec(p.x, 0), vec(0, p.y)].map((at) =>
      spot(at, { role: 'ball', size: 6.5, fill: 0, width: 2, term: 'shadows' }),
    ),
    [vec(q.x, 0), vec(0, q.y)].map((at) => spot(at, { role: 'measure', size: 4.5 })),
    REGION_NAMES.map(
      ({ at, name }) =>
        distanceToSegment(at, p, q) > 1.1 &&
        label(at, name, { role: 'muted', side: 'center', size: 13, bare: true, readout: true }),
    ),
    line(p, q, { role: 'measure', width: 3, term: 'd' }),
    spot(p, { role: 'ball', size: 7, term: 'p' }),
    spot(q, { role: 'measure', term: 'q' }),
    label(p, '$p$', { role: 'ball', term: 'p', side: d ? subtract(p, q) : 'right' }),
    label(q, '$q$', { role: 'measure', term: 'q', side: d ? subtract(vec(5, 3.5), q) : 'left' }),
    d > 1.2 && labelAlong(p, q, '$d$', { role: 'measure', term: 'd', awayFrom: vec(0, 0) }),
  ],
  readouts: ({ q, d, place }) => [
    { label: 'closest $q$', value: pair(q), role: 'measure', term: 'q' },
    { label: 'distance $d$', value: num(d), role: 'measure', term: 'd' },
    { label: 'region', value: place, role: 'surface' },
  ],
  values: ({ p, q }) => ({ px: num(p.x), py: num(p.y), qx: num(q.x), qy: num(q.y) }),
  describe: ({ p, q, d }) =>
    `The point of the brick closest to ${pair(p)} is ${pair(q)}, at a distance of ${num(d)}.`,
});
