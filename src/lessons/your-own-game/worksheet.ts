import { problem } from '../../exercises/types.ts';
import { circle, grid, line, num, pair, rectangle, spot } from '../../kit/index.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { length, subtract, vec } from '../../physics/math/vector.ts';
import canvasPixel from './exercises/canvas-pixel.ts';
import fastScreen from './exercises/fast-screen.ts';
import { gapTo, stepsInFrames } from './scene.ts';

const PAPER = { x: -12, y: -10, width: 142, height: 96 };
const SQUARES = grid(10, { axes: true });
const SHADED = { fill: 0.25, width: 1.5 };

const beTheCanvas = problem({
  generate: (random) => ({
    box: {
      x: 10 * randomInteger(random, 5, 7),
      y: 10 * randomInteger(random, 5, 7),
      width: 10 * randomInteger(random, 3, 5),
      height: 10,
    },
    center: vec(10 * randomInteger(random, 2, 9), 10 * randomInteger(random, 2, 3)),
  }),
  prompt: ({ box, center }) =>
    `Be the canvas. Draw \`fillRect(${box.x}, ${box.y}, ${box.width}, ${box.height})\`, and the circle \`arc(${center.x}, ${center.y}, 10, 0, 2 * Math.PI)\`. Put a dot at the point that the first two numbers of each call name.`,
  working: ({ box, center }) => [
    `The rectangle has its top left corner at $${pair(box)}$, and reaches to $${pair(vec(box.x + box.width, box.y + box.height))}$. The circle has its centre at $${pair(center)}$, and a radius of 10.`,
  ],
  sketch: {
    view: PAPER,
    draw: () => SQUARES,
    solved: ({ box, center }) => [
      rectangle(box, SHADED),
      circle(center, 10, SHADED),
      [box, center].map((at) => spot(at, { size: 3 })),
    ],
  },
});

const owed = problem({
  generate: (random) => ({ hertz: randomItem(random, [24, 40, 48, 80, 90, 100]) }),
  prompt: ({ hertz }) =>
    `A game takes a fixed step of 1/60 of a second, on a ${hertz} Hz screen. It starts with nothing owed. Counted in steps, how much does each frame add to what is owed? How many steps does each of the first six frames take?`,
  working: ({ hertz }) => [
    `Each frame adds $60 ÷ ${hertz} = ${num(60 / hertz)}$ of a step. Take the whole steps, and carry the rest to the next frame.`,
    `The six frames take ${stepsInFrames(hertz, 6).join(', ')} steps.`,
  ],
});

const brickHit = problem({
  generate(random) {
    const brick = { x: 10 * randomInteger(random, 2, 4), y: 20, width: 50, height: 20 };
    const { x, y } = randomItem(random, [
      vec(5, 12),
      vec(12, 5),
      vec(12, 16),
      vec(16, 12),
      vec(6, 8),
      vec(8, 6),
    ]);
    return { brick, center: vec(brick.x + brick.width + x, brick.y + brick.height + y) };
  },
  prompt: ({ brick, center }) =>
    `A brick runs from $${pair(brick)}$ to $${pair(vec(brick.x + brick.width, brick.y + brick.height))}$. A ball of radius 18 is centred on $${pair(center)}$, and is moving up and to the left. Mark the brick’s closest point, and find the gap and its length. Is it a hit? If so, which part of the velocity does our game reverse?`,
  working({ brick, center }) {
    const { gap, axis } = gapTo(center, brick);
    return [
      `Clamping gives the corner, $${pair(subtract(center, gap))}$. The gap is $${pair(gap)}$, and its length is ${num(length(gap))}.`,
      length(gap) <= 18
        ? `That is within the radius, so it is a hit. The gap is longer in $${axis}$, so the $${axis}$ part is reversed.`
        : 'That is more than the radius, so there is no hit, and nothing is reversed.',
    ];
  },
  sketch: {
    view: PAPER,
    draw: ({ brick, center }) => [SQUARES, rectangle(brick, SHADED), spot(center, { size: 3 })],
    solved({ brick, center }) {
      const closest = subtract(center, gapTo(center, brick).gap);
      return [
        circle(center, 18, { dash: 'dashed', width: 1.5 }),
        line(closest, center),
        spot(closest, { size: 3 }),
      ];
    },
  },
});

const newRule = problem({
  generate: (random) =>
    randomItem(random, [
      {
        rule: 'the paddle gets 3 pixels narrower for every brick',
        how: 'Put `paddle.width -= 3;` in `hitBrick`, after the early `return`. The width is already remembered, and `draw` already uses it.',
      },
      {
        rule: 'the player has three lives',
        how: 'Remember `let lives = 3;` at the top. In `update`, when the ball is lost, take one away and put the ball back, and set `ending` only at 0. Write the lives in `draw`.',
      },
      {
        rule: 'the game is lost after 60 seconds',
        how: 'Remember `let left = 60;` at the top. In `update`, do `left -= dt;` and set `ending` when it reaches 0. Write the time in `draw`.',
      },
    ]),
  prompt: ({ rule }) =>
    `Plan a new rule: ${rule}. What must the game remember? Which functions change, and how?`,
  working: ({ how }) => [how],
});

export const worksheet = [beTheCanvas, fastScreen, canvasPixel, owed, brickHit, newRule];
