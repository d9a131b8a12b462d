import { problem } from '../../exercises/types.ts';
import {
  arrow,
  circle,
  grid,
  label,
  num,
  pair,
  polyline,
  rectangle,
  spot,
  type Drawing,
} from '../../kit/index.ts';
import { paddleAngle } from '../../physics/arcade/paddle-angle.ts';
import { angleWithoutClamp } from '../../physics/flawed/steering-slips.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { toRadians } from '../../physics/math/trig.ts';
import { add, vec, type Vec2 } from '../../physics/math/vector.ts';
import { degrees, HALF, HEIGHT, PADDLE, RADIUS, shotFrom, touchAt } from './bench.ts';
import { ballBefore, placeAt } from './exercises/end-of-step.ts';
import howFastUp from './exercises/how-fast-up.ts';

const PAPER = { x: -60, y: -80, width: 210, height: 160, yUp: true };
const BENCH: Drawing = [grid(10), rectangle(PADDLE, { fill: 0.25, width: 1.5 })];

const ballAt = (center: Vec2): Drawing => [
  circle(center, RADIUS, { width: 1.5 }),
  spot(center, { size: 2.5 }),
];

const threeShots = problem({
  generate: (random) => [randomItem(random, [20, 30, 40]), 0, randomItem(random, [-20, -30, -40])],
  prompt: (offsets) =>
    `This steering paddle is ${HEIGHT} high, and its ends give 45°. Balls hit it at offsets of ${offsets.map((offset) => num(offset)).join(', ')}. Find the angle of each shot, and draw it with a protractor.`,
  working: (offsets) =>
    offsets.map(
      (offset) => `${num(offset)} ÷ ${HALF} × 45° = ${degrees(paddleAngle(offset, HEIGHT), 2)}.`,
    ),
  sketch: {
    view: PAPER,
    draw: (offsets) => [BENCH, offsets.map((offset) => ballAt(touchAt(offset)))],
    solved: (offsets) =>
      offsets.map((offset) => arrow(touchAt(offset), add(touchAt(offset), shotFrom(offset, 50)))),
  },
});

const noClamp = problem({
  generate: (random) => ({
    radius: randomItem(random, [10, 20, 24]),
    widest: 5 * randomInteger(random, 15, 17),
  }),
  prompt: ({ radius, widest }) =>
    `A game has a paddle ${HEIGHT} high, a ball of radius ${radius}, a maximum angle of ${widest}° and no clamp. At what offset does a horizontal ball only just touch the corner? What angle would the rule give there, and what does the player see? What would a clamp give?`,
  working: ({ radius, widest }) => [
    `It grazes at $${HALF} + ${radius} = ${HALF + radius}$, where the scale is ${num((HALF + radius) / HALF)}.`,
    `The angle is ${degrees(angleWithoutClamp(HALF + radius, HEIGHT, toRadians(widest)), 2)}. That is past 90°, so the ball carries on towards the player’s own goal.`,
    `A clamp holds the scale to 1, which gives ${widest}°.`,
  ],
});

const longStep = problem({
  generate: (random) => ({
    offset: randomItem(random, [-20, -10, 10, 20]),
    motion: vec(-80, randomItem(random, [-60, 60])),
    t: 0.5,
  }),
  prompt: (step) =>
    `A square is 10 pixels, and $y$ is up. The paddle of question 1 has the middle of its face at $(0, 0)$. A ball of radius ${RADIUS} starts a step at $${pair(ballBefore(step).position)}$ with motion $${pair(step.motion)}$. Draw its path, and find where the step ends.`,
  working: (step) => [
    `It touches when its centre is at $x = ${RADIUS}$, so $t = 40 ÷ 80 = ${step.t}$ and the offset is ${num(step.offset)}.`,
    `The step is 100 long, so 50 is left to spend at ${degrees(paddleAngle(step.offset, HEIGHT), 2)}. That is $${pair(shotFrom(step.offset, 50), 1)}$.`,
    `It ends at $${pair(touchAt(step.offset))} + ${pair(shotFrom(step.offset, 50), 1)} = ${pair(placeAt(step, 1), 1)}$.`,
  ],
  sketch: {
    view: PAPER,
    draw: (step) => [BENCH, ballAt(ballBefore(step).position)],
    solved: (step) => [
      polyline([ballBefore(step).position, touchAt(step.offset), placeAt(step, 1)]),
      circle(placeAt(step, 1), RADIUS, { width: 1.5, dash: 'dashed' }),
      label(placeAt(step, 1), 'end', { side: 'right', gap: 22 }),
    ],
  },
});

const safestAim = problem({
  generate: (random) => ({ wobble: randomItem(random, [12, 14, 18, 22, 26]) }),
  prompt: ({ wobble }) =>
    `With the same paddle and ball, any offset beyond 50 is a miss. Your real offset is never more than ${wobble} from the one you aim at. What is the largest offset that is safe to aim at, and what range of angles may it give? Why is there little to gain by aiming beyond ${HALF}?`,
  working({ wobble }) {
    const aim = HALF + RADIUS - wobble;
    return [
      `Aim at $50 − ${wobble} = ${aim}$. The real offset is then between ${num(aim - wobble)} and 50.`,
      `That gives from ${degrees(paddleAngle(aim - wobble, HEIGHT), 2)} up to 45°, where the clamp holds it.`,
      `Beyond ${HALF} the clamp allows no steeper shot, while the chance of a miss keeps growing.`,
    ];
  },
});

export const worksheet = [threeShots, howFastUp, noClamp, longStep, safestAim];
