import {
  arcPoints,
  ball,
  capsule,
  defineFigure,
  label,
  paddle,
  point,
  polygon,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { hitsPaddle } from '../../../physics/arcade/paddle-checks.ts';
import { distanceToSegment } from '../../../physics/geometry/segment.ts';
import { vec } from '../../../physics/math/vector.ts';
import { ballAt, hitZone, PADDLE, RADIUS } from '../scene.ts';

const QUARTER = Math.PI / 2;
const [left, right] = [vec(PADDLE.x, PADDLE.y), vec(PADDLE.x + PADDLE.width, PADDLE.y)];

export default defineFigure({
  title: 'The corners that the checks leave out',
  view: { x: 128, y: 90, width: 144, height: 58 },
  narrow: { x: 134, y: 86, width: 132, height: 68 },
  params: { center: point(150, 115, { label: 'Ball', role: 'ball', step: 0.5, keyStep: 1 }) },
  handles: { center: { reach: () => RADIUS } },
  measure: ({ center }) => ({
    touching: distanceToSegment(center, left, right) <= RADIUS,
    hit: hitsPaddle(ballAt(center, vec(0, 1)), PADDLE),
  }),
  draw: ({ center, hit }) => [
    paddle(PADDLE, { term: 'paddle', glass: true }),
    capsule(left, right, RADIUS, { role: 'ink', width: 1.25, dash: 'dashed', term: 'touching' }),
    [
      arcPoints(left, RADIUS, QUARTER, 3 * QUARTER),
      arcPoints(right, RADIUS, -QUARTER, QUARTER),
    ].map((half) => polygon(half, { fill: 0.14, width: 0, term: 'left-out' })),
    rectangle(hitZone(PADDLE), { role: 'measure', fill: 0.2, term: 'zone' }),
    label(vec(200, PADDLE.y - RADIUS), 'hit zone', { role: 'measure', term: 'zone' }),
    label(vec(right.x + 6, PADDLE.y - RADIUS), 'left out', { term: 'left-out', readout: true }),
    ball(center, RADIUS, { term: 'ball', glass: !hit }),
    [left, right].map((corner) => spot(corner, { role: 'surface', size: 4, term: 'paddle' })),
    spot(center, { size: 3.5, term: 'ball' }),
  ],
  readouts: ({ touching, hit }) => [
    { label: 'touches top', value: touching ? 'yes' : 'no', term: 'touching' },
    { label: 'checks say', value: hit ? 'hit' : 'miss', role: 'measure', term: 'zone' },
  ],
  describe: ({ touching, hit }) =>
    `The falling ball ${touching ? 'touches' : 'is clear of'} the paddle’s top, and the five checks call it a ${hit ? 'hit' : 'miss'}.`,
});
