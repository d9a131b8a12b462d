import {
  balloon,
  beside,
  defineFigure,
  grid,
  labelAlong,
  num,
  operand,
  pair,
  polyline,
} from '../../../kit/index.ts';
import {
  advance,
  distance,
  dot,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, pegParam } from '../../shared/pegboard.ts';
import { A, B, FAR, P } from '../numbers.ts';
import { stepsOf } from '../steps.ts';
import { bandFacing, RADIUS, sideAwayFrom, tape } from './parts.ts';

/** Where a line from the balloon's centre leaves it, so that a label can keep to the part outside. */
function rimTowards(end: Vec2, p: Vec2): Vec2 {
  return advance(p, normalize(subtract(end, p)), RADIUS);
}

export default defineFigure({
  title: 'Measuring to the closest point',
  view: { ...BOARD.view, height: 10.4 },
  narrow: { ...BOARD.narrow, height: 10.4 },
  params: { a: pegParam('a', A), b: pegParam('b', B), p: balloonParam(FAR) },
  handles: { p: { reach: () => RADIUS } },
  cases: { beside: { params: { a: A, b: B, p: P } }, far: { params: { a: A, b: B, p: FAR } } },
  measure(params) {
    const steps = stepsOf(params);
    return { ...steps, gap: subtract(steps.closest, params.p) };
  },
  draw({ a, b, p, closest, d }, { view }) {
    // Of the two possible corners, take the one that is clear of the pegs' names.
    const [level, upright] = [vec(closest.x, p.y), vec(p.x, closest.y)];
    const corner = dot(subtract(level, upright), sideAwayFrom(p, a, b)) < 0 ? level : upright;
    const side = { role: 'muted', term: 'sides' } as const;
    const [first, second] = [distance(closest, corner), distance(corner, p)];
    const roomy = Math.min(first, second) > RADIUS + 0.3 && corner.x < view.x + view.width - 0.8;
    return [
      grid(1, { axes: true }),
      balloon(p, RADIUS, { term: 'p', glass: d > RADIUS }),
      polyline([closest, corner, p], { ...side, width: 1.5, dash: 'dashed' }),
      bandFacing(p, a, b),
      tape(p, closest),
      roomy && [
        labelAlong(closest, corner, `$${num(first)}$`, { ...side, awayFrom: p }),
        labelAlong(rimTowards(corner, p), corner, `$${num(second)}$`, {
          ...side,
          awayFrom: closest,
        }),
      ],
      d > RADIUS + 0.5 &&
        labelAlong(rimTowards(closest, p), closest, d > 4 ? `$d = ${num(d)}$` : '$d$', {
          role: 'measure',
          term: 'd',
          awayFrom: corner,
          readout: true,
        }),
    ];
  },
  values: ({ closest, gap, d }) => ({
    closest: pair(closest),
    dx: operand(gap.x),
    dy: operand(gap.y),
    d: beside(d, RADIUS),
  }),
  describe: ({ closest, d }) =>
    `The closest point is ${pair(closest)}, at a distance of ${beside(d, RADIUS)}. The balloon is ${d <= RADIUS ? 'touching' : 'clear of'} the band.`,
});
