import { goalExercise } from '../../../exercises/types.ts';
import {
  defineFigure,
  endlessLine,
  fixed,
  grid,
  line,
  num,
  pair,
  polygon,
  spot,
} from '../../../kit/index.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { add, cross, dot, vec, ZERO } from '../../../physics/math/vector.ts';
import { compass, GUIDE, namedArrow, ray, SHADOW, vectorParam } from '../arrows.ts';

const [A, TREASURE] = [vec(2, 1), vec(4, -3)];
const [ALONG, ACROSS] = [dot(A, TREASURE), cross(A, TREASURE)];

const near = (value: number, wanted: number): boolean => Math.abs(value - wanted) < 0.45;

const figure = defineFigure({
  title: 'The dot and cross products together',
  view: { x: -5, y: -4.4, width: 18, height: 10 },
  narrow: { x: -3.6, y: -4.4, width: 10.2, height: 10 },
  params: { b: vectorParam('b', vec(3, 4)) },
  measure: ({ b }) => ({ along: dot(A, b), across: cross(A, b) }),
  draw: ({ b, across }, context) => [
    grid(1),
    compass(context),
    endlessLine(ZERO, A, { ...GUIDE, opacity: 0.6 }),
    polygon([ZERO, A, add(A, b), b], {
      role: across < 0 ? 'muted' : 'measure',
      dash: across < 0 ? 'dashed' : undefined,
      fill: 0.16,
      width: 1,
    }),
    line(ZERO, footOnLine(b, ZERO, A), SHADOW),
    ray(b, A, context.pixel),
    namedArrow('a', A, vec(0, across < 0 ? 1 : -1)),
    namedArrow('b', b),
    spot(ZERO),
  ],
  readouts: ({ along, across }) => [
    { label: '$a · b$', value: fixed(along) },
    { label: '$a × b$', value: fixed(across) },
  ],
  describe: ({ b, along, across }) =>
    `With a at ${pair(A)} and b at ${pair(b)}, the dot product is ${num(along)} and the cross product is ${num(across)}.`,
});

export default goalExercise({
  title: 'Buried treasure',
  prompt: `Treasure lies under one crossing of the grid, and the map gives two clues: $a · b = ${num(ALONG)}$ and $a × b = ${num(ACROSS)}$. Here $a = ${pair(A)}$, with $y$ down. Put the tip of $b$ on the spot. Can you settle one clue, then the other without spoiling the first?`,
  figure,
  met: ({ along, across }) => near(along, ALONG) && near(across, ACROSS),
  mistakes: [
    {
      applies: ({ along, across }) => near(along, ALONG) && near(across, -ACROSS),
      example: { b: vec(0, 5) },
      message:
        'The right area, on the wrong side. With $y$ down, a negative cross product is anticlockwise from $a$.',
    },
    {
      applies: ({ along }) => near(along, ALONG),
      example: { b: vec(3, -1) },
      message:
        'The dot product is right. Move at a right angle to $a$, and the shadow will stay as it is.',
    },
    {
      applies: ({ across }) => near(across, ACROSS),
      example: { b: vec(2, -4) },
      message: 'The cross product is right. Move parallel to $a$, and the area will stay as it is.',
    },
  ],
  hints: [
    'The signs narrow it down. The shadow of $b$ falls forwards along $a$, and $b$ is on its anticlockwise side.',
    'Put $b$ on the tip of $a$ and read the dot product. Then leave at a right angle.',
  ],
  answer: { b: TREASURE },
  working: [
    `At the tip of $a$, the dot product is already ${num(ALONG)}, and the cross product is 0.`,
    `The move $(1, −2)$ is at a right angle to $a$. It leaves the dot product alone and adds ${num(cross(A, vec(1, -2)))} to the cross product. Make it twice to reach $${pair(TREASURE)}$.`,
  ],
});
