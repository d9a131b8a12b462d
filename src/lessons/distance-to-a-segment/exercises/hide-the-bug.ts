import { goalExercise } from '../../../exercises/types.ts';
import { defineFigure, fixed, grid, label, line, num, spot } from '../../../kit/index.ts';
import { projectDividingOnce } from '../../../physics/flawed/divided-once.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { subtract, vec } from '../../../physics/math/vector.ts';
import { balloonParam, pegParam } from '../../shared/pegboard.ts';
import { bandFacing, tape } from '../figures/parts.ts';
import { stepsOf } from '../steps.ts';

const figure = defineFigure({
  title: 'The right closest point, and a friend’s',
  view: { x: -1.5, y: 0.3, width: 8, height: 3.4 },
  narrow: { x: 0.3, y: 0.3, width: 4.4, height: 3.4 },
  params: {
    a: pegParam('a', vec(1, 3)),
    b: pegParam('b', vec(4, 3)),
    p: balloonParam(vec(1.7, 1)),
  },
  measure({ a, b, p }) {
    const steps = stepsOf({ a, b, p });
    const theirs = clamp(projectDividingOnce(p, a, b), 0, 1);
    return {
      ...steps,
      theirs,
      agree: Math.abs(theirs - steps.tStar) <= 0.02,
      inside: steps.tStar >= 0.2 && steps.tStar <= 0.8,
    };
  },
  draw: ({ a, b, p, closest, theirs }) => [
    grid(1),
    bandFacing(p, a, b, 0.08),
    tape(p, closest),
    line(p, pointAlong(a, b, theirs), { width: 1.5, dash: 'dashed' }),
    spot(pointAlong(a, b, theirs), { size: 9, fill: 0, width: 1.5 }),
    spot(p, { role: 'ball' }),
    label(p, '$p$', { role: 'ball', side: subtract(p, closest), gap: 12 }),
  ],
  readouts: ({ tStar, theirs }) => [
    { label: 'the true $t^*$', value: fixed(tStar, 2), role: 'measure' },
    { label: 'your friend’s', value: fixed(theirs, 2) },
  ],
  describe: ({ tStar, theirs }) =>
    `The closest point is at t = ${num(tStar)}. Your friend’s code puts it at t = ${num(theirs)}.`,
});

export default goalExercise({
  title: 'How did that pass the test?',
  prompt:
    'A friend divides by the length only once, and gets the dashed tape. Yet their test passed! Rebuild it: move the points until the two tapes agree, with the true $t^*$ between 0.2 and 0.8.',
  figure,
  met: ({ agree, inside }) => agree && inside,
  mistakes: [
    {
      applies: ({ agree }) => agree,
      example: { p: vec(0.5, 1) },
      message:
        'They agree at a peg, which is another way for this bug to hide. Now make them agree in the middle of the band.',
    },
    {
      applies: ({ theirs, tStar }) => theirs > tStar,
      example: {},
      message: 'Your friend’s point still runs ahead of the true one. Try a shorter band.',
    },
    {
      applies: ({ theirs, tStar }) => theirs < tStar,
      example: { a: vec(1.5, 3), b: vec(2, 3) },
      message: 'Now your friend’s point lags behind. This band is too short.',
    },
  ],
  hints: [
    'Your friend reads the ruler marked in grid units, and should read the one in band lengths.',
    'What number can you divide by once or twice, and get the same answer?',
  ],
  answer: { a: vec(2, 3), b: vec(3, 3), p: vec(2.5, 1) },
  working: [
    'Make the band exactly 1 long, and put $p$ beside its middle. Dividing by 1 changes nothing, so the missing division isn’t missed. Tidy numbers make poor tests.',
  ],
});
