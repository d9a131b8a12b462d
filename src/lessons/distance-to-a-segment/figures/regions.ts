import {
  balloon,
  beside,
  capsule,
  defineFigure,
  endlessLine,
  fixed,
  label,
  polygon,
  range,
  type Drawing,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import {
  add,
  advance,
  normalize,
  perpendicular,
  scale,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, peggedBand, pegParam } from '../../shared/pegboard.ts';
import { stepsOf } from '../steps.ts';
import { tape } from './parts.ts';

/** Far enough to be out of the frame from anywhere in it. */
const REACH = 60;

/** The part of the board where a peg is the closest point. */
function pegRegion(peg: Vec2, outwards: Vec2, name: string): Drawing {
  const across = perpendicular(outwards);
  const [left, right] = [advance(peg, across, REACH), advance(peg, across, -REACH)];
  return [
    polygon([left, right, advance(right, outwards, REACH), advance(left, outwards, REACH)], {
      role: 'muted',
      fill: 0.09,
      width: 0,
      term: name,
    }),
    endlessLine(peg, add(peg, across), { role: 'muted', width: 1, dash: 'dashed', term: name }),
  ];
}

export default defineFigure({
  title: 'Three regions and the capsule of hits',
  ...BOARD,
  params: {
    a: pegParam('a', vec(2.5, 4)),
    b: pegParam('b', vec(6.5, 3)),
    p: balloonParam(vec(8.8, 5.5)),
    radius: range(1, { label: 'Radius $r$', role: 'ball', min: 0.3, max: 2, step: 0.05 }),
  },
  handles: { p: { reach: ({ radius }) => radius } },
  cases: { short: { params: { a: vec(4.1, 3.6), b: vec(4.9, 3.4) } } },
  measure(params) {
    const steps = stepsOf(params);
    const nearest = steps.tStar === 0 ? 'peg a' : steps.tStar === 1 ? 'peg b' : 'the foot';
    return { ...steps, nearest, touching: steps.d <= params.radius };
  },
  draw({ a, b, p, radius, along, lengthSquared, closest, touching }) {
    const forwards = normalize(along);
    const caption = (t: number, shift: number, text: string, term: string): Drawing =>
      label(
        advance(advance(pointAlong(a, b, t), forwards, shift), perpendicular(forwards), -2.6),
        text,
        { role: 'muted', side: 'center', bare: true, size: 15, term },
      );
    return [
      lengthSquared > 0 && [
        pegRegion(a, scale(forwards, -1), 'behind'),
        pegRegion(b, forwards, 'beyond'),
        caption(0, -1.4, '$\\hat t < 0$', 'behind'),
        lengthSquared > 9 && caption(0.5, 0, '$0 ≤ \\hat t ≤ 1$', 'band'),
        caption(1, 1.4, '$\\hat t > 1$', 'beyond'),
      ],
      capsule(a, b, radius, { role: 'measure', width: 1.5, fill: 0.14, term: 'capsule' }),
      balloon(p, radius, { term: 'p', glass: !touching }),
      peggedBand(a, b),
      tape(p, closest),
    ];
  },
  readouts: ({ nearest, d, radius, touching }) => [
    { label: 'closest is', value: nearest, role: 'measure', term: 'closest' },
    { label: 'distance $d$', value: beside(d, radius, fixed), role: 'measure', term: 'd' },
    { label: 'the test says', value: touching ? 'touching' : 'clear' },
  ],
  describe: ({ nearest, d, radius, touching }) =>
    `The closest part of the band is ${nearest}, ${beside(d, radius)} away. The balloon’s centre is ${touching ? 'inside' : 'outside'} the capsule.`,
});
