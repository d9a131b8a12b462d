import {
  ball as drawBall,
  defineFigure,
  num,
  paddle as drawPaddle,
  rectangle,
  spot,
  strokes,
} from '../../../kit/index.ts';
import { flipVertically, hitsPaddle } from '../../../physics/arcade/paddle-checks.ts';
import { randomBetween, type Random } from '../../../physics/math/random.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { ballAt, hitZone, PADDLE, RADIUS, topLine } from '../scene.ts';

const [STEPS_BETWEEN_BALLS, MOST_BALLS, MOST_MARKS] = [12, 8, 150];

type Call = 'fair' | 'wrong' | 'overlooked';

interface State {
  random: Random;
  steps: number;
  balls: Ball[];
  marks: { at: Vec2; call: Call }[];
  tally: Record<Call, number>;
}

/** Slanted, and often wide, so that balls come at the paddle from over, beside and under it. */
function thrown(random: Random): Ball {
  const [from, to] = [randomBetween(random, 40, 360), randomBetween(random, 125, 275)];
  return ballAt(vec(from, 20), vec((to - from) / 30, randomBetween(random, 3, 3.6)));
}

export default defineFigure({
  title: 'A shower of balls, with a mark wherever your checks are right or wrong',
  view: { x: 40, y: 30, width: 320, height: 156 },
  narrow: { x: 85, y: 30, width: 230, height: 156 },
  params: {},
  uses: { hitsPaddle },
  simulation: {
    dt: 1 / 30,
    smooth: false,
    init: (_params, seed): State => ({
      random: { seed },
      steps: 0,
      balls: [],
      marks: [],
      tally: { fair: 0, wrong: 0, overlooked: 0 },
    }),
    step(state, _params, _input, uses) {
      const moved = state.balls.map((ball) => coast(ball, 1));
      const hits = moved.map((ball) => uses.hitsPaddle(ball, PADDLE));
      moved.forEach((ball, index) => {
        const due = hitsPaddle(ball, PADDLE);
        if (!due && !hits[index]) return;
        const call = !due ? 'wrong' : hits[index] ? 'fair' : 'overlooked';
        state.tally[call]++;
        state.marks = [...state.marks.slice(-MOST_MARKS), { at: ball.position, call }];
      });
      state.balls = moved
        .map((ball, index) => (hits[index] ? flipVertically(ball) : ball))
        .filter(({ position }) => position.y > 0 && position.y < 200)
        .slice(1 - MOST_BALLS);
      if (state.steps++ % STEPS_BETWEEN_BALLS === 0) state.balls.push(thrown(state.random));
    },
  },
  record: ({ state }) => state.tally,
  draw: ({ state: { balls, marks } }, { pixel }) => [
    topLine(PADDLE),
    drawPaddle(PADDLE, { glass: true }),
    rectangle(hitZone(PADDLE), { role: 'measure', fill: 0.1, width: 1 }),
    balls.map(({ position }) => drawBall(position, RADIUS)),
    marks.map(({ at, call }) => {
      if (call === 'fair') return spot(at, { role: 'measure', size: 3.5 });
      if (call === 'overlooked') return spot(at, { size: 3, fill: 0, width: 1.25 });
      const arm = 4 * pixel;
      const cross = [arm, -arm].flatMap((rise) => [
        at.x - arm,
        at.y - rise,
        at.x + arm,
        at.y + rise,
      ]);
      return strokes(cross, { role: 'normal' });
    }),
  ],
  readouts: ({ state: { tally } }) => [
    { label: '● fair hits', value: num(tally.fair), role: 'measure' },
    { label: '× false hits', value: num(tally.wrong), role: 'normal' },
    { label: '○ overlooked', value: num(tally.overlooked) },
  ],
  describe: ({ state: { tally } }) =>
    `Fair hits: ${tally.fair}. False hits: ${tally.wrong}. Hits overlooked: ${tally.overlooked}.`,
});
