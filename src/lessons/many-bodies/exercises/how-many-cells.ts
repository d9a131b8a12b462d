import { numberExercise } from '../../../exercises/types.ts';
import { circle, label, pair, rectangle, spot, type Drawing } from '../../../kit/index.ts';
import { cellsAround } from '../../../physics/collision/neighbours.ts';
import { randomInteger, randomItem } from '../../../physics/math/random.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { blockAround, cellLines } from '../field.ts';

interface Query {
  readonly p: Vec2;
  readonly reach: number;
}

const CELL = 40;
const PAPER = { x: -45, y: -32, width: 385, height: 282 };

/** Cells with their borders numbered in pixels, from the top left. */
function ruledCells(): Drawing {
  const number = { role: 'muted', size: 12, gap: 4 } as const;
  return [
    cellLines(CELL, { width: 320, height: 240 }),
    [0, 80, 160, 240, 320].map((x) => label(vec(x, 0), `${x}`, number)),
    [80, 160, 240].map((y) => label(vec(0, y), `${y}`, { ...number, side: 'left' })),
  ];
}

function sidesOf({ p, reach }: Query): Vec2 {
  const { width, height } = blockAround(p, reach, CELL);
  return vec(width / CELL, height / CELL);
}

export default numberExercise({
  title: 'How many cells?',
  generate: (random): Query => ({
    // Never on a border, and nor is the edge of its circle.
    p: vec(10 * randomInteger(random, 9, 22) + 4, 10 * randomInteger(random, 8, 15) + 6),
    reach: randomItem(random, [50, 60, 70]),
  }),
  prompt: ({ p, reach }) =>
    `Cells are ${CELL} pixels wide. A search at $p = ${pair(p)}$ has a reach of ${reach}. How many cells are in the block that it opens?`,
  answer: ({ p, reach }) => blockAround(p, reach, CELL).cells,
  tolerance: 0.1,
  mistakes: [
    {
      value: () => 9,
      message:
        'Three by three is right when a cell is as wide as the reach. This reach is longer, so find the block’s corners.',
    },
    {
      value: (query) => (sidesOf(query).x - 1) * (sidesOf(query).y - 1),
      message:
        'You are a column and a row short. Columns 2 to 5 are four columns, since both ends are opened.',
    },
    {
      value: (query) => sidesOf(query).x + sidesOf(query).y,
      message: 'You added the columns to the rows. Every row has a cell in each column: multiply.',
    },
  ],
  hints: [
    'Take the reach from both of $p$’s coordinates for one corner, and add it for the other.',
    `Divide each corner’s $x$ and $y$ by ${CELL} and round down. Count from the first column to the last, both included, and the same for rows.`,
  ],
  working({ p, reach }) {
    const { first, last } = cellsAround(p, reach, CELL);
    const { x: columns, y: rows } = sidesOf({ p, reach });
    return [
      `The corners are $${pair(vec(p.x - reach, p.y - reach))}$ and $${pair(vec(p.x + reach, p.y + reach))}$.`,
      `Divided by ${CELL} and rounded down, they give cells $${pair(first)}$ and $${pair(last)}$.`,
      `That is ${columns} columns by ${rows} rows, or ${columns * rows} cells.`,
    ];
  },
  sketch: {
    view: PAPER,
    draw: ({ p }) => [ruledCells(), spot(p, { role: 'ball' }), label(p, '$p$', { role: 'ball' })],
    solved: ({ p, reach }) => [
      rectangle(blockAround(p, reach, CELL), { role: 'surface', fill: 0.1 }),
      circle(p, reach, { role: 'measure', width: 1.5, dash: 'dashed' }),
    ],
  },
});
