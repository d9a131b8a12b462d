import { grown, roundedBox } from '../../../games/bricks/art.ts';
import {
  circle,
  defineFigure,
  dimension,
  grid,
  label,
  labelAlong,
  line,
  range,
  rectangle,
  spot,
  type Drawing,
} from '../../../kit/index.ts';
import { closestPointOnBox, distanceToBox } from '../../../physics/geometry/box.ts';
import { add, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { plainBrick } from '../close-up.ts';
import { centerParam } from '../lone-brick.ts';
import { BRICK } from '../numbers.ts';

const WORKED = { p: vec(9.4, 6.4), radius: 1.5 };
const verdict = (hit: boolean): string => (hit ? 'hit' : 'miss');

/** How far each test reaches: from a face, and from a corner. */
function reaches(radius: number): Drawing {
  const onFace = vec(BRICK.x + BRICK.width / 2, BRICK.y);
  const offFace = add(onFace, vec(0, -radius));
  const squareCorner: Vec2 = grown(BRICK, radius);
  return [
    dimension(onFace, offFace, { role: 'ball', width: 1.5 }),
    labelAlong(onFace, offFace, '$r$', { role: 'ball', awayFrom: BRICK }),
    line(BRICK, squareCorner, { role: 'muted', width: 1.5, term: 'square' }),
    spot(squareCorner, { role: 'muted', size: 3.5, term: 'square' }),
    label(squareCorner, '$√2 r$', { role: 'muted', side: 'left', term: 'square' }),
  ];
}

export default defineFigure({
  title: 'The rounded box of hits',
  view: { x: -4, y: -0.9, width: 18, height: 9.2 },
  narrow: { x: -1.2, y: -1, width: 12.6, height: 9.4 },
  params: {
    p: centerParam(WORKED.p),
    radius: range(WORKED.radius, {
      label: 'Radius $r$',
      role: 'ball',
      min: 0.2,
      max: 2.5,
      step: 0.1,
    }),
  },
  cases: { phantom: { params: WORKED } },
  measure: ({ p, radius }) => ({
    touching: distanceToBox(p, BRICK) <= radius,
    inSquare: distanceToBox(p, grown(BRICK, radius)) === 0,
  }),
  draw: ({ p, radius, touching }) => [
    grid(1),
    rectangle(grown(BRICK, radius), {
      role: 'muted',
      fill: 0.2,
      width: 1.25,
      dash: 'dashed',
      term: 'square',
    }),
    roundedBox(BRICK, radius, { role: 'panel', fill: 1, width: 0 }),
    roundedBox(BRICK, radius, { role: 'measure', fill: 0.12, term: 'rounded' }),
    plainBrick(BRICK),
    reaches(radius),
    circle(p, radius, { role: 'ball', fill: touching ? 0.55 : 0.1, term: 'p' }),
    line(p, closestPointOnBox(p, BRICK), { role: 'measure', width: 3, term: 'd' }),
    spot(closestPointOnBox(p, BRICK), { role: 'measure', term: 'q' }),
    spot(p, { role: 'ball', term: 'p' }),
    label(p, '$p$', { role: 'ball', term: 'p', side: subtract(p, vec(5, 3.5)) }),
  ],
  readouts: ({ touching, inSquare }) => [
    { label: 'rounded box', value: verdict(touching), role: 'measure', term: 'rounded' },
    { label: 'square box', value: verdict(inSquare), role: 'muted', term: 'square' },
  ],
  describe: ({ touching, inSquare }) =>
    `The ball is ${touching ? 'touching' : 'clear of'} the brick. The test with square corners calls it a ${verdict(inSquare)}.`,
});
