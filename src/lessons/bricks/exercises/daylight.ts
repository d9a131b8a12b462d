import { numberExercise } from '../../../exercises/types.ts';
import { circle, grid, label, line, num, pair, spot } from '../../../kit/index.ts';
import { closestPointOnBox, distanceToBox, type Box } from '../../../physics/geometry/box.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { distance, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { plainBrick } from '../close-up.ts';

interface NearMiss {
  readonly box: Box;
  readonly p: Vec2;
  readonly radius: number;
}

export const SHEET = { x: -1.2, y: -1.2, width: 15.4, height: 11.6 };

export function spansOf({ x, y, width, height }: Box): string {
  return `$x$ from ${x} to ${x + width} and $y$ from ${y} to ${y + height}`;
}

const gapsOf = ({ p, box }: NearMiss): Vec2 => subtract(p, closestPointOnBox(p, box));
const gapOf = ({ p, box, radius }: NearMiss): number => distanceToBox(p, box) - radius;

export default numberExercise<NearMiss>({
  title: 'How wide is the gap?',
  generate(random) {
    const box = {
      x: randomInteger(random, 1, 2),
      y: randomInteger(random, 1, 2),
      width: randomInteger(random, 4, 5),
      height: 2,
    };
    return {
      box,
      p: vec(
        box.x + box.width + randomInteger(random, 2, 4),
        box.y + box.height + randomInteger(random, 2, 3),
      ),
      radius: randomItem(random, [1.5, 2, 2.5]),
    };
  },
  prompt: ({ box, p, radius }) =>
    `A brick covers ${spansOf(box)}. A ball of radius ${radius} has its centre at $p = ${pair(p)}$. How wide is the gap between the ball and the brick?`,
  answer: gapOf,
  tolerance: 0.05,
  mistakes: [
    {
      value: ({ p, box }) => distanceToBox(p, box),
      message:
        'That is how far the centre is from the brick. The ball’s edge is one radius nearer.',
    },
    {
      value: (given) => Math.max(gapsOf(given).x, gapsOf(given).y) - given.radius,
      message:
        'That is the square test’s answer, which looks along one axis at a time. Off a corner, both gaps count.',
    },
    {
      value: (given) => gapsOf(given).x + gapsOf(given).y - given.radius,
      message:
        'You added the two gaps, which is the way round by the grid lines. Pythagoras gives the straight way.',
    },
    {
      value: ({ p, box, radius }) =>
        distance(p, vec(box.x + box.width / 2, box.y + box.height / 2)) - radius,
      message: 'You measured to the middle of the brick. Clamp first, to find its closest point.',
    },
  ],
  hints: [
    'Clamp each coordinate of $p$ to its span. That gives the closest point, $q$.',
    'Find the distance from $q$ to $p$ by Pythagoras. How much of it is inside the ball?',
  ],
  working(given) {
    const { p, box, radius } = given;
    const [{ x, y }, d] = [gapsOf(given), num(distanceToBox(p, box))];
    return [
      `Both clamps act, so the closest point is the corner $q = ${pair(closestPointOnBox(p, box))}$.`,
      `The centre is $√(${x}^2 + ${y}^2) = ${d}$ from it.`,
      `Take off the radius: $${d} − ${radius} = ${num(gapOf(given))}$.`,
    ];
  },
  sketch: {
    view: SHEET,
    draw: ({ box, p, radius }) => [
      grid(1, { axes: true }),
      plainBrick(box),
      circle(p, radius, { role: 'ball', fill: 0.1 }),
      spot(p, { role: 'ball' }),
      label(p, '$p$', { role: 'ball', side: 'right' }),
    ],
    solved({ box, p }) {
      const q = closestPointOnBox(p, box);
      return [
        line(p, q, { role: 'measure' }),
        spot(q, { role: 'measure' }),
        label(q, '$q$', { role: 'measure', side: vec(-1, -1) }),
      ];
    },
  },
});
