import { problem } from '../../exercises/types.ts';
import { grid, label, line, num, pair, peg, percent, spot, type Drawing } from '../../kit/index.ts';
import { chainThrough, relaxChain, type Chain } from '../../physics/links/chain.ts';
import { solveLink } from '../../physics/links/link.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { distance, subtract, vec } from '../../physics/math/vector.ts';
import { errorsOf } from './chain-shapes.ts';
import bungee from './exercises/bungee.ts';
import { anyEnds, drawEnds, drawMended, PAPER, type Ends } from './exercises/who-moves.ts';
import { passesOf } from './examples.ts';

const oneLink = problem<Ends & { length: number }>({
  generate: (random) => ({ ...anyEnds(random), length: randomItem(random, [4, 5, 6, 8]) }),
  prompt: ({ a, b, length }) =>
    `Equal joints at $x_1 = ${pair(a)}$ and $x_2 = ${pair(b)}$ share a rigid link of length ${length}. Find $d_1$ and $d_2$, and draw the link after one correction. Where would $x_2$ end up if $x_1$ were pinned?`,
  working({ a, b, length }) {
    const [newA, newB] = solveLink(a, b, length);
    return [
      `$d_1 = ${pair(subtract(b, a))}$, of length ${num(distance(a, b))}, so $d_2 = 1 − ${length}/${num(distance(a, b))} = ${num((2 * distance(a, newA)) / distance(a, b))}$.`,
      `Half of $d_1 d_2$ is $${pair(subtract(newA, a))}$, so they end at $${pair(newA)}$ and $${pair(newB)}$.`,
      `With $x_1$ pinned, $x_2$ takes both halves and ends at $${pair(solveLink(a, b, length, { inverseMassA: 0 })[1])}$.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: drawEnds,
    solved: ({ a, b, length }) => drawMended(solveLink(a, b, length)),
  },
});

const softLink = problem({
  generate: (random) => ({
    length: randomInteger(random, 3, 9),
    error: randomItem(random, [5, 10, 20]),
    stiffness: randomItem(random, [0.2, 0.4, 0.5, 0.6]),
  }),
  prompt: ({ length, error, stiffness }) =>
    `A link of length ${length} and stiffness ${stiffness} has been stretched to ${length + error}. How long is it after one pass, and after two? What stiffness would do as much in a single pass?`,
  working({ length, error, stiffness }) {
    const [, once, twice] = passesOf([vec(0, 0), vec(length + error, 0)], 2, (a, b) =>
      solveLink(a, b, length, { stiffness }),
    ).map((ends) => distance(...ends));
    const removed = 1 - (twice - length) / error;
    return [
      `Each pass leaves ${num(1 - stiffness)} of the error, which goes ${error}, ${num(once - length)}, ${num(twice - length)}. The lengths are ${num(once)} and ${num(twice)}.`,
      `That removes ${percent(removed)}, like one pass with a stiffness of ${num(removed)}.`,
    ];
  },
});

type Row = Record<'first' | 'second' | 'length', number>;

/** The chain at the start, and after each of two passes. */
function relaxed({ first, second, length }: Row): Chain[] {
  return [0, 1, 2].map((passes) => {
    const points = [0, first, second].map((x) => vec(x, 0));
    const chain = chainThrough(points, length, (joint) => (joint ? 1 : 0));
    for (let pass = 0; pass < passes; pass++) relaxChain(chain);
    return chain;
  });
}

const rowY = (passes: number): number => 2 + 2 * passes;

function drawRow({ joints }: Chain, passes: number): Drawing {
  const [pin, ...free] = joints.map(({ position }) => vec(position.x, rowY(passes)));
  return [
    line(pin, free[1], { role: 'surface', width: 3 }),
    free.map((at, joint) => [spot(at), label(at, 'AB'[joint], { gap: 7 })]),
  ];
}

const twoLinks = problem({
  generate(random): Row {
    const length = randomInteger(random, 2, 3);
    const first = length + randomItem(random, [2, 4]);
    return { first, second: first + length, length };
  },
  prompt: ({ first, second, length }) =>
    `Two rigid links of length ${length} run from a pin at $x = 0$ to A at ${first}, and on to B at ${second}. A and B have equal masses. Make two passes, starting each at the pin, and draw the chain after each. What happens to the total error?`,
  working(row) {
    const [, ...after] = relaxed(row);
    const totals = relaxed(row).map((chain) => errorsOf(chain).reduce((sum, one) => sum + one));
    return [
      ...after.map(
        ({ joints: [, a, b] }, pass) =>
          `Pass ${pass + 1}: the first link puts A at ${row.length}. The second shares its error, leaving A at ${num(a.position.x)} and B at ${num(b.position.x)}.`,
      ),
      `The total error halves with each pass: ${totals.map((total) => num(total)).join(', ')}.`,
    ];
  },
  sketch: {
    view: { x: -1, y: -1, width: 14, height: 8 },
    draw: (row) => [
      grid(1, { axes: true }),
      drawRow(relaxed(row)[0], 0),
      ['start', 'pass 1', 'pass 2'].map((name, passes) => [
        peg(vec(0, rowY(passes)), 0.2),
        label(vec(12.8, rowY(passes)), name, { side: 'left', gap: 0 }),
      ]),
    ],
    solved: (row) => relaxed(row).map((chain, passes) => passes > 0 && drawRow(chain, passes)),
  },
});

const padded = problem({
  generate: (random) => ({ links: 50 * randomInteger(random, 2, 8) }),
  prompt: ({ links }) =>
    `To avoid dividing by zero, a friend uses $d_2 = 1 − L/(|d_1| + 0.001)$, in metres. How much too short is their rope of ${links} links? What happens to two linked joints in one place, and what would you do instead?`,
  working: ({ links }) => [
    `$d_2 = 0$ when $|d_1| = L − 0.001$. Each link is a millimetre short, and the rope ${links} mm.`,
    'With $d_1 = (0, 0)$ the move $d_1 d_2$ is zero, so the link never parts them. Fall back on a fixed direction instead.',
  ],
});

export const worksheet = [oneLink, softLink, bungee, twoLinks, padded];
