import { problem } from '../../exercises/types.ts';
import { arrow, capsule, circle, ghost, grid, num, pair, spot } from '../../kit/index.ts';
import { touches } from '../../physics/collision/touch.ts';
import { distanceToSegment } from '../../physics/geometry/segment.ts';
import { randomInteger, randomItem, shuffled } from '../../physics/math/random.ts';
import { add, vec, ZERO } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';
import { peggedBand } from '../shared/pegboard.ts';
import timeToTouch, { PAPER } from './exercises/time-to-touch.ts';

const paintIt = problem({
  generate: (random): Ball => ({
    position: vec(randomInteger(random, 2, 3), randomInteger(random, 6, 7)),
    velocity: vec(randomInteger(random, 2, 3), randomInteger(random, -2, -1)),
    radius: 1,
  }),
  prompt: ({ position, velocity, radius }) =>
    `A balloon has position $${pair(position)}$, velocity $${pair(velocity)}$ and radius ${radius}, with $y$ counting down. Draw it, with its velocity as an arrow. Then draw it two seconds later, and give its new position.`,
  working: (ball) => [
    `Each second it moves ${ball.velocity.x} to the right and ${-ball.velocity.y} up.`,
    `It passes $${pair(coast(ball, 1).position)}$ and reaches $${pair(coast(ball, 2).position)}$.`,
  ],
  sketch: {
    view: PAPER,
    draw: () => grid(1, { axes: true }),
    solved: (ball) => [
      circle(ball.position, ball.radius),
      arrow(ball.position, add(ball.position, ball.velocity)),
      ghost(coast(ball, 2).position, ball.radius, { role: 'ink' }),
      [ball, coast(ball, 2)].map(({ position }) => spot(position, { size: 3 })),
    ],
  },
});

const whichTouch = problem({
  generate(random) {
    const level = randomInteger(random, 5, 7);
    // How far each is below the band, and its radius: one clear, one grazing and one pressed in.
    const placings = shuffled(random, [
      [-3, 2],
      [-2, 2],
      [1, 1.5],
    ]);
    return {
      a: vec(0, level),
      b: vec(14, level),
      balls: placings.map(([below, radius], index): Ball => ({
        position: vec(2 + 5 * index, level + below),
        velocity: ZERO,
        radius,
      })),
    };
  },
  prompt: ({ a, b, balls }) =>
    `A band runs from $${pair(a)}$ to $${pair(b)}$. Find $d$ for each of these balloons, and say whether it touches: ${balls.map(({ position, radius }) => `radius ${radius} at $${pair(position)}$`).join('; ')}.`,
  working: ({ a, b, balls }) =>
    balls.map(
      (ball) =>
        `At $${pair(ball.position)}$, $d = ${num(distanceToSegment(ball.position, a, b))}$ and $r = ${ball.radius}$: ${touches(ball, a, b) ? 'touching' : 'clear'}.`,
    ),
});

const betweenFrames = problem({
  generate(random) {
    const radius = randomItem(random, [10, 12, 15]);
    return { radius, start: radius + randomItem(random, [9, 10, 11]), jump: 4 };
  },
  prompt: ({ radius, start, jump }) =>
    `A balloon of radius ${radius} heads straight for a band. In frame 0, $d = ${start}$, and $d$ shrinks by ${jump} each frame. List $d$ for frames 1 to 4. When does the test $d ≤ r$ first notice the band? When does $d = r$?`,
  working({ radius, start, jump }) {
    const distances = [1, 2, 3, 4].map((frame) => start - frame * jump);
    return [
      `The distances are ${distances.join(', ')}.`,
      `$d ≤ r$ is first true in frame ${distances.findIndex((d) => d <= radius) + 1}. $d = r$ is true in none of them, because $d$ jumps over ${radius}.`,
    ];
  },
});

const ownModel = problem({
  generate: (random) =>
    randomItem(random, [
      {
        sentence: 'A black puck slides into a fence at a crowded rink.',
        mover: 'Puck',
        still: 'Fence',
        spare: 'the colour and the crowd',
      },
      {
        sentence: 'A glass marble rolls into a ruler on a sunny desk.',
        mover: 'Marble',
        still: 'Ruler',
        spare: 'the glass and the sunshine',
      },
      {
        sentence: 'An old coin slides into a book on a kitchen table.',
        mover: 'Coin',
        still: 'The book’s edge',
        spare: 'the coin’s age and the kitchen',
      },
      {
        sentence: 'A muddy football rolls into a kerb outside a school.',
        mover: 'Football',
        still: 'Kerb',
        spare: 'the mud and the school',
      },
    ]),
  prompt: ({ sentence }) =>
    `“${sentence}” Model this bounce, as seen from above. Which objects matter, and which of their properties? When does it begin, and what does it change? Name something that you left out.`,
  working: ({ mover, still, spare }) => [
    `${mover}: position, velocity and radius. ${still}: its two ends.`,
    `It begins when $d ≤ r$, and changes the velocity. Leave out ${spare}. Accept other models that come with reasons.`,
  ],
});

const everyTouch = problem({
  generate(random) {
    const a = vec(randomInteger(random, 3, 4), randomInteger(random, 3, 5));
    return { a, b: add(a, vec(4, 0)), radius: 2 };
  },
  prompt: ({ radius }) =>
    `A balloon has radius ${radius}. Shade every place where its centre could be while it touches this band. Take care at the pegs.`,
  working: ({ radius }) => [
    `Shade all that is within ${radius} of the band: a strip above it, a strip below it, and half a disc round each peg.`,
    'Square ends are wrong, since their corners are too far from the pegs.',
  ],
  sketch: {
    view: PAPER,
    draw: ({ a, b }) => [grid(1, { axes: true }), peggedBand(a, b, { pegRadius: 0.2 })],
    solved: ({ a, b, radius }) => capsule(a, b, radius, { fill: 0.15, width: 1.5 }),
  },
});

export const worksheet = [paintIt, whichTouch, timeToTouch, betweenFrames, ownModel, everyTouch];
