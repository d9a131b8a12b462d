import { numberExercise } from '../../../exercises/types.ts';
import { circle, dimension, label, labelAlong, line, num, spot } from '../../../kit/index.ts';
import { randomInteger } from '../../../physics/math/random.ts';
import { vec, ZERO } from '../../../physics/math/vector.ts';
import { plainBrick } from '../close-up.ts';

type Sunk = Record<'radius' | 'below', number>;

/** How far to one side of the seam the centre can be, with the ball still touching it. */
const reachOf = ({ radius, below }: Sunk): number => Math.sqrt(radius * radius - below * below);

export default numberExercise<Sunk>({
  title: 'How rare is the double flip?',
  generate(random) {
    const radius = randomInteger(random, 6, 12);
    return { radius, below: radius - randomInteger(random, 1, 3) };
  },
  prompt: ({ radius, below }) =>
    `A ball of radius ${radius} px ends a step with its centre ${below} px below a flat row of wide bricks. Near a join, it touches two of them. How wide is the stretch in which its centre must lie for that to happen?`,
  answer: (given) => 2 * reachOf(given),
  unit: 'px',
  tolerance: 0.1,
  mistakes: [
    {
      value: reachOf,
      message:
        'That is how far it can be to one side of the join. It can be as far to the other side too.',
    },
    {
      value: ({ radius }) => 2 * radius,
      message:
        'That is the ball’s full width, as the square test would have it. Only a narrower slice of the ball has sunk into the row.',
    },
    {
      value: ({ radius, below }) => 2 * (radius - below),
      message:
        'The radius is the slanted side of a right-angled triangle, so subtract the squares of the lengths, and then take the root.',
    },
  ],
  hints: [
    'The ball always touches the brick above it. Which point of the next brick is closest?',
    'At the end of the stretch, that corner is exactly one radius from the centre. Draw the right-angled triangle.',
  ],
  working: (given) => [
    `It touches the second brick while that brick’s corner is within ${given.radius} px of its centre.`,
    `So it can be $√(${given.radius}^2 − ${given.below}^2) = ${num(reachOf(given))}$ px to either side of the join.`,
    `The stretch is ${num(2 * reachOf(given))} px wide, at every join in the row. That is not rare at all.`,
  ],
  sketch: {
    view: { x: -24, y: -11, width: 48, height: 36 },
    draw(given) {
      const center = vec(reachOf(given), given.below);
      const above = vec(center.x, 0);
      return [
        [-22, 0].map((x) => plainBrick({ x, y: -9, width: 22, height: 9 })),
        circle(center, given.radius, { role: 'ball', fill: 0.1 }),
        line(center, above, { role: 'muted', dash: 'dashed', width: 1.5 }),
        labelAlong(center, above, num(given.below), { awayFrom: ZERO }),
        spot(center, { role: 'ball' }),
      ];
    },
    solved(given) {
      const [left, right] = [-1, 1].map((side) => vec(side * reachOf(given), given.below));
      return [
        circle(left, given.radius, { role: 'muted', dash: 'dashed', width: 1 }),
        line(ZERO, right, { role: 'ball' }),
        dimension(left, right, { role: 'measure' }),
        label(vec(0, given.below), num(2 * reachOf(given)), { role: 'measure', side: 'below' }),
      ];
    },
  },
});
