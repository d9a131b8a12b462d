import {
  arrow,
  ball,
  defineFigure,
  label,
  num,
  pair,
  point,
  polyline,
  spot,
  withoutDust,
  beside,
} from '../../../kit/index.ts';
import { distanceToBox } from '../../../physics/geometry/box.ts';
import { subtract, vec } from '../../../physics/math/vector.ts';
import { BRICK, drawBrick, gapTo, RADIUS } from '../scene.ts';

const AROUND = { x: 70, y: 106, width: 100, height: 50 };

export default defineFigure({
  title: 'A ball and a brick',
  view: { x: 48, y: 96, width: 144, height: 70 },
  narrow: { x: 60, y: 90, width: 120, height: 82 },
  params: { center: point(165, 154, { label: 'The ball', role: 'ball', within: AROUND, step: 1 }) },
  handles: { center: { reach: () => RADIUS } },
  uses: { distanceToBox },
  cases: {
    below: { params: { center: vec(110, 150) } },
    side: { params: { center: vec(164, 130) } },
    corner: { params: { center: vec(163, 146) } },
  },
  measure({ center }, _state, uses) {
    const d = withoutDust(uses.distanceToBox(center, BRICK));
    const { gap, axis } = gapTo(center, BRICK);
    return { gap, axis, d, hit: d <= RADIUS };
  },
  draw({ center, gap, axis, hit }) {
    const closest = subtract(center, gap);
    return [
      drawBrick(BRICK),
      ball(center, RADIUS, { glass: true, term: 'ball', opacity: hit ? 1 : 0.7 }),
      polyline([closest, vec(center.x, closest.y), center], {
        role: 'muted',
        dash: 'dotted',
        width: 1.5,
      }),
      arrow(closest, center, { role: 'measure', term: 'gap' }),
      spot(closest, { role: 'measure', term: 'closest' }),
      label(vec(120, 102), hit ? `a hit: bounce in $${axis}$` : 'no hit', {
        side: 'center',
        bold: true,
        size: 16,
        readout: true,
      }),
    ];
  },
  readouts: ({ gap, d }) => [
    { label: 'gap', value: pair(gap), role: 'measure', term: 'gap' },
    { label: 'its length', value: beside(d, RADIUS), role: 'measure', term: 'gap' },
    { label: 'radius', value: num(RADIUS), role: 'ball', term: 'ball' },
  ],
  describe: ({ center, gap, d, hit, axis }) =>
    `The ball is at ${pair(center)}. The gap is ${pair(gap)}, of length ${beside(d, RADIUS)}, so ${hit ? `it is a hit, and bounces in ${axis}` : 'there is no hit'}.`,
});
