import { problem } from '../../exercises/types.ts';
import { capsule, endlessLine, grid, label, num, pair, polygon, spot } from '../../kit/index.ts';
import { distanceToLine } from '../../physics/geometry/line.ts';
import { distanceToSegment, pointAlong } from '../../physics/geometry/segment.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import {
  add,
  advance,
  cross,
  distance,
  normalize,
  perpendicular,
  subtract,
  vec,
} from '../../physics/math/vector.ts';
import { peggedBand } from '../shared/pegboard.ts';
import howFar, { anyBoard, drawBoard, PAPER } from './exercises/how-far.ts';

const parallelogram = problem({
  generate(random) {
    const a = vec(randomInteger(random, 1, 2), randomInteger(random, 1, 2));
    return {
      a,
      b: add(a, vec(randomInteger(random, 4, 6), 1)),
      p: add(a, vec(randomInteger(random, 1, 2), randomInteger(random, 3, 5))),
    };
  },
  prompt: ({ a, b, p }) =>
    `Here $a = ${pair(a)}$, $b = ${pair(b)}$ and $p = ${pair(p)}$. Draw the parallelogram on $b − a$ and $p − a$, and use the cross product to find its area.`,
  answer: ({ a, b, p }) => cross(subtract(b, a), subtract(p, a)),
  working({ a, b, p }) {
    const [u, w] = [subtract(b, a), subtract(p, a)];
    return [
      `$b − a = ${pair(u)}$ and $p − a = ${pair(w)}$.`,
      `The area is $${u.x} × ${w.y} − ${u.y} × ${w.x} = ${cross(u, w)}$.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: drawBoard,
    solved: ({ a, b, p }) => polygon([a, b, add(p, subtract(b, a)), p], { fill: 0.1, width: 1.5 }),
  },
});

const stripe = problem({
  generate: anyBoard,
  prompt: () =>
    'A balloon has radius 1. Draw the edges of the region in which the line test calls its centre a hit. Then shade the part where it really would touch the band.',
  working: () => [
    'The test accepts a stripe 1 wide on each side of the line, from one edge of the page to the other.',
    'Only the part within 1 of the band is a true hit. It has a round end at each peg.',
  ],
  sketch: {
    view: PAPER,
    draw: ({ a, b }) => [grid(1, { axes: true }), peggedBand(a, b, { pegRadius: 0.2 })],
    solved({ a, b }) {
      const side = normalize(perpendicular(subtract(b, a)));
      return [
        [1, -1].map((way) =>
          endlessLine(advance(a, side, way), advance(b, side, way), { dash: 'dashed', width: 1.5 }),
        ),
        capsule(a, b, 1, { fill: 0.15, width: 1.5 }),
      ];
    },
  },
});

const thinAir = problem({
  generate(random) {
    const a = vec(randomInteger(random, 1, 3), 1);
    const b = add(a, randomItem(random, [vec(2, 1), vec(1, 2), vec(2, 2)]));
    return { a, b, p: pointAlong(a, b, 3) };
  },
  prompt: ({ a, b, p }) =>
    `Pegs stand at $${pair(a)}$ and $${pair(b)}$, and a balloon at $${pair(p)}$. What distance does the formula give? How far is the balloon really from the band? Is the fault in the code or in the model?`,
  working: ({ a, b, p }) => [
    `The balloon is on the line, so the area is 0 and $d = ${num(distanceToLine(p, a, b))}$.`,
    `The nearest part of the band is peg $b$, which is ${num(distanceToSegment(p, a, b))} away: twice the band’s length of ${num(distance(a, b))}.`,
    'The fault is in the model. The code measures to a line correctly, but a band has ends.',
  ],
  sketch: {
    view: PAPER,
    draw: ({ a, b, p }) => [
      grid(1, { axes: true }),
      peggedBand(a, b, { pegRadius: 0.2 }),
      spot(p),
      label(p, '$p$', { side: 'right' }),
    ],
    solved: ({ a, b }) => endlessLine(a, b, { width: 1, dash: 'dashed' }),
  },
});

export const worksheet = [parallelogram, howFar, stripe, thinAir];
