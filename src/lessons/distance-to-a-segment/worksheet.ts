import { problem } from '../../exercises/types.ts';
import { capsule, endlessLine, grid, label, num, pair, spot } from '../../kit/index.ts';
import { distanceToSegment, pointAlong } from '../../physics/geometry/segment.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { add, perpendicular, subtract, vec } from '../../physics/math/vector.ts';
import { peggedBand } from '../shared/pegboard.ts';
import { PAPER } from './exercises/board.ts';
import howFarAlong from './exercises/how-far-along.ts';
import howFarNow from './exercises/how-far-now.ts';

const beads = problem({
  generate(random) {
    const a = vec(randomInteger(random, 3, 4), randomInteger(random, 3, 4));
    const b = add(a, randomItem(random, [vec(4, 2), vec(4, -2), vec(2, 2)]));
    return { a, b, shares: [0.5, 1.5, -0.5] };
  },
  prompt: ({ a, b }) =>
    `The pegs are at $a = ${pair(a)}$ and $b = ${pair(b)}$. Work out $s(t) = a + t(b − a)$ for $t = 0.5$, $1.5$ and $−0.5$, and mark all three. Which are on the band?`,
  working: ({ a, b, shares }) => [
    `$b − a = ${pair(subtract(b, a))}$.`,
    `${shares.map((t) => `$s(${num(t)}) = ${pair(pointAlong(a, b, t))}$`).join(', ')}.`,
    'Only the first is on the band, since only its $t$ is between 0 and 1.',
  ],
  sketch: {
    view: PAPER,
    draw: ({ a, b }) => [grid(1, { axes: true }), peggedBand(a, b, { pegRadius: 0.2 })],
    solved: ({ a, b, shares }) =>
      shares.map((t) => [
        spot(pointAlong(a, b, t)),
        label(pointAlong(a, b, t), `$${num(t)}$`, { side: perpendicular(subtract(b, a)) }),
      ]),
  },
});

const regions = problem({
  generate(random) {
    const a = vec(randomInteger(random, 3, 4), 4);
    return { a, b: add(a, randomItem(random, [vec(4, 2), vec(4, -1), vec(3, -1), vec(3, 1)])) };
  },
  prompt: () =>
    'Draw the two lines that divide the board into the regions where the closest point is $a$, the foot, or $b$. Then shade every place where the centre of a balloon of radius 2 would count as a hit.',
  working: () => [
    'The lines pass through the pegs at right angles to the band: there $\\hat t$ is 0 and 1.',
    'The hits form a capsule, 2 wide on each side, with a half circle round each peg.',
  ],
  sketch: {
    view: PAPER,
    draw: ({ a, b }) => [grid(1, { axes: true }), peggedBand(a, b, { pegRadius: 0.2 })],
    solved: ({ a, b }) => [
      [a, b].map((peg) =>
        endlessLine(peg, add(peg, perpendicular(subtract(b, a))), { dash: 'dashed', width: 1.5 }),
      ),
      capsule(a, b, 2, { fill: 0.15, width: 1.5 }),
    ],
  },
});

const oneHole = problem({
  generate(random) {
    const a = vec(randomInteger(random, 1, 5), randomInteger(random, 1, 5));
    return { a, p: add(a, randomItem(random, [vec(3, 4), vec(4, 3)])) };
  },
  prompt: ({ a, p }) =>
    `Both pegs are at $${pair(a)}$, and a balloon of radius 6 is at $${pair(p)}$. With no guard, what is $\\hat t$, and what does the touching test say? What should it say? Why could the guard choose any $t$ it liked?`,
  working: ({ a, p }) => [
    '$b − a = (0, 0)$, so $\\hat t = 0 ÷ 0$, which is not a number. Nor is $d$, so “$d ≤ 6$” is false and the test says “clear”.',
    `The true distance is ${num(distanceToSegment(p, a, a))}, which is less than 6, so it should say “touching”.`,
    'Any fraction of an arrow with no length goes nowhere, so every $t$ gives the point $a$.',
  ],
});

export const worksheet = [beads, howFarAlong, howFarNow, regions, oneHole];
