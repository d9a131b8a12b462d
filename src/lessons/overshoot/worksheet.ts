import { problem } from '../../exercises/types.ts';
import {
  arrow,
  circle,
  ghost,
  label,
  num,
  pair,
  polyline,
  spot,
  type Drawing,
} from '../../kit/index.ts';
import { bounceOffWalls } from '../../physics/collision/walls.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { subtract, vec } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';
import { afterOneStep, COURT, drawCourt, thrown } from './exercises/court.ts';
import manyFolds from './exercises/many-folds.ts';
import softLanding from './exercises/soft-landing.ts';
import { truePath } from './figures/motion.ts';

const sketch = {
  view: { x: -2, y: -3.5, width: 20, height: 15 },
  draw: (start: Ball): Drawing => [
    drawCourt({ axes: true }),
    circle(start.position, 1, { fill: 0.15 }),
    spot(start.position, { size: 3 }),
  ],
  solved: (start: Ball): Drawing => [
    arrow(start.position, coast(start, 1).position, { width: 1, dash: 'dashed' }),
    ghost(coast(start, 1).position, 1),
    polyline(truePath(start, 1, COURT)),
    circle(afterOneStep(start).position, 1),
    label(afterOneStep(start).position, 'folded', { side: 'below', gap: 19 }),
  ],
};

function foldWorking(start: Ball): string[] {
  const end = coast(start, 1);
  const contact = bounceOffWalls(end, COURT, 0).position;
  const { position, velocity } = afterOneStep(start);
  return [
    `The step ends at $${pair(end.position)}$, so the overshoot is $${pair(subtract(contact, end.position))}$.`,
    `Added twice, it gives $${pair(position)}$. The new velocity is $${pair(velocity)}$.`,
  ];
}

const ceiling = problem({
  generate(random) {
    const y = randomInteger(random, 4, 6);
    const velocity = vec(randomInteger(random, 6, 8), -y - randomInteger(random, 1, 2));
    return thrown(randomInteger(random, 2, 4), y, velocity);
  },
  prompt: ({ position, velocity }) =>
    `A ball of radius 1 at $${pair(position)}$ moves by $${pair(velocity)}$ each frame, with $y$ down. Draw where its next step ends, and the line that its centre is on when it touches the ceiling. Fold the step: where does the ball belong?`,
  working: (start) => ['The centre touches at $y = 1$.', ...foldWorking(start)],
  sketch,
});

const corner = problem({
  generate(random) {
    const start = vec(randomInteger(random, 3, 5), randomInteger(random, 6, 8));
    const end = vec(randomInteger(random, 15, 16), -randomInteger(random, 1, 2));
    return thrown(start.x, start.y, subtract(end, start));
  },
  prompt: ({ position, velocity }) =>
    `This box is ${COURT.width} by ${COURT.height}. A ball of radius 1 at $${pair(position)}$ moves by $${pair(velocity)}$ each frame. Find its position and velocity in the next frame, and draw the path that a real ball would take to get there.`,
  working: (start) => [
    `The centre touches at $x = ${COURT.width - 1}$ and at $y = 1$.`,
    ...foldWorking(start),
  ],
  sketch,
});

const leaving = problem({
  generate: (random) => ({ y: -randomInteger(random, 1, 4), speed: randomInteger(random, 2, 4) }),
  prompt: ({ y, speed }) =>
    `A ball of radius 5 starts inside a ceiling at $y = 0$. Its centre is at $y = ${num(y)}$, moving down ${speed} pixels a frame. The game moves it, then flips its velocity if $y < 5$. List its $y$ in the next four frames. What question did the game forget to ask?`,
  working: ({ y, speed }) => [
    `It goes ${[y + speed, y, y + speed, y].map((at) => num(at)).join(', ')}: it is flipped in every frame, and never gets out.`,
    'Is the ball moving towards the wall? This one was already leaving.',
  ],
});

const screens = problem({
  generate: (random) => ({
    stride: randomInteger(random, 2, 6),
    rate: randomItem(random, [90, 120, 150, 180, 240]),
  }),
  prompt: ({ stride, rate }) =>
    `A game written for a 60 Hz screen moves its ball ${stride} pixels a step, and takes one step a frame. How far does the ball go in a second at ${rate} Hz? With a fixed step of a sixtieth of a second, how far does it go, and how many of that second’s frames take no step?`,
  working: ({ stride, rate }) => [
    `With a step a frame, it goes $${rate} × ${stride} = ${rate * stride}$ pixels.`,
    `With a fixed step, it goes $60 × ${stride} = ${60 * stride}$ pixels, and $${rate} − 60 = ${rate - 60}$ frames take no step.`,
  ],
});

export const worksheet = [ceiling, corner, leaving, softLanding, screens, manyFolds];
