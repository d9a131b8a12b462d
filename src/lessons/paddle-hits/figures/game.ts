import {
  ball as drawBall,
  count,
  defineFigure,
  label,
  line,
  num,
  paddle as drawPaddle,
  rectangle,
  sparks,
  squashAfter,
  trail,
  wall,
  type Banner,
  type Impact,
  type Input,
} from '../../../kit/index.ts';
import { speedUp } from '../../../physics/arcade/cheats.ts';
import { stepPaddleGame, type PaddleGame } from '../../../physics/arcade/paddle-game.ts';
import { randomBetween, randomItem } from '../../../physics/math/random.ts';
import { length, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { GAME, recordOf } from '../scene.ts';

const [WIDTH, HEIGHT] = [480, 320];
const [KEY_SPEED, SPEED_GAIN, TRAIL_LENGTH] = [620, 30, 16];
const LEFT_KEYS = ['ArrowLeft', 'KeyA'];
const RIGHT_KEYS = ['ArrowRight', 'KeyD'];

interface State {
  game: PaddleGame;
  started: boolean;
  time: number;
  pointerX: number | null;
  path: Vec2[];
  impact: Impact | null;
}

/** The serve lands well to one side, so the first point has to be earned. */
function serve(seed: number): PaddleGame {
  const random = { seed };
  const across = randomItem(random, [-1, 1]) * randomBetween(random, 130, 160);
  return {
    court: { width: WIDTH, height: HEIGHT },
    ball: { position: vec(WIDTH / 2, 30), velocity: vec(across, 190), radius: GAME.radius },
    paddle: { x: WIDTH / 2 - 40, y: 286, width: 80, height: 11 },
    score: 0,
    over: false,
  };
}

/** A mouse that lies still over the court must not pull the paddle back from the keys. */
function slideWanted(
  { game: { paddle }, pointerX }: State,
  keys: Input['keys'],
  x: number | null,
): number {
  if (x !== null && x !== pointerX) return x - (paddle.x + paddle.width / 2);
  const held = (codes: string[]): number => Number(codes.some((code) => keys.includes(code)));
  return (held(RIGHT_KEYS) - held(LEFT_KEYS)) * KEY_SPEED * GAME.dt;
}

function bannerOf({ started, game }: State): Banner | null {
  if (!started)
    return {
      title: 'Keep it up',
      text: 'There is no floor. Every hit scores a point.',
      buttons: [{ label: 'Serve', action: 'start' }],
    };
  if (!game.over) return null;
  return {
    title: 'The ball got away',
    text: `You scored ${count(game.score, 'point')}.`,
    buttons: [{ label: 'Play again', action: 'restart' }],
  };
}

export default defineFigure({
  title: 'Keep it up',
  view: { x: -40, y: -24, width: WIDTH + 80, height: HEIGHT + 24 },
  // The room under the court is for a thumb.
  narrow: { x: -12, y: -12, width: WIDTH + 24, height: HEIGHT + 110 },
  params: {},
  uses: { stepPaddleGame },
  simulation: {
    dt: GAME.dt,
    pointer: true,
    init: (_params, seed): State => ({
      game: serve(seed),
      started: false,
      time: 0,
      pointerX: null,
      path: [],
      impact: null,
    }),
    step(state, _params, { keys, pointers }, uses) {
      // The clock waits on the banner, so the first step is the serve.
      state.started = true;
      if (state.game.over) return;
      const x = (pointers.find(({ down }) => down) ?? pointers.at(0))?.x ?? null;
      const before = state.game;
      state.game = uses.stepPaddleGame(before, slideWanted(state, keys, x), GAME.dt);
      state.pointerX = x;
      state.time += GAME.dt;
      state.path = [...state.path.slice(-TRAIL_LENGTH), before.ball.position];
      const { ball, paddle, score } = state.game;
      if (score === before.score) return;
      const velocity = speedUp(ball.velocity, SPEED_GAIN, GAME.topSpeed);
      state.game = { ...state.game, ball: { ...ball, velocity } };
      state.impact = { at: vec(ball.position.x, paddle.y), normal: vec(0, -1), time: state.time };
    },
    done: ({ started, game }) => !started || game.over,
  },
  record: ({ state: { game } }) => ({
    ...recordOf(game.ball, 's'),
    'paddle x (px)': game.paddle.x,
    score: game.score,
  }),
  draw: ({ state: { game, path, impact, time, started } }, { calm, narrow }) => [
    [-12, WIDTH].map((x) =>
      rectangle({ x, y: -12, width: 12, height: 12 }, { role: 'surface', fill: 0.08, width: 0 }),
    ),
    wall(vec(0, 0), vec(0, HEIGHT), vec(-1, 0), 12),
    wall(vec(WIDTH, 0), vec(WIDTH, HEIGHT), vec(1, 0), 12),
    wall(vec(0, 0), vec(WIDTH, 0), vec(0, -1), 12),
    narrow && [
      line(vec(0, HEIGHT), vec(WIDTH, HEIGHT), { role: 'muted', width: 1, dash: 'dotted' }),
      label(vec(WIDTH / 2, HEIGHT + 50), '← slide a finger here →', {
        role: 'muted',
        side: 'center',
      }),
    ],
    started &&
      !game.over &&
      label(vec(WIDTH / 2, 140), num(game.score), {
        role: 'muted',
        side: 'center',
        size: narrow ? 56 : 96,
        opacity: 0.18,
        bold: true,
        bare: true,
      }),
    !game.over && trail(path, { thickness: GAME.radius, opacity: 0.25 }),
    drawPaddle(game.paddle, { term: 'paddle' }),
    impact && !calm && sparks(impact, time, 34, { role: 'surface' }),
    !game.over &&
      drawBall(game.ball.position, game.ball.radius, {
        term: 'ball',
        squash: squashAfter(calm ? null : impact, time),
      }),
  ],
  describe: ({ state: { game } }) =>
    game.over
      ? `The ball has fallen out of the court. You scored ${count(game.score, 'point')}.`
      : `The ball is ${num(game.ball.position.x, 0)} pixels from the left wall, and the paddle’s middle is ${num(game.paddle.x + game.paddle.width / 2, 0)}. The score is ${game.score}.`,
  game: {
    name: 'keep-it-up',
    help: 'Move the paddle with the mouse, a finger, or the left and right arrow keys.',
    keys: [...LEFT_KEYS, ...RIGHT_KEYS],
    status: ({ state: { game } }) => [
      { label: 'Score', value: num(game.score) },
      { label: 'Speed', value: `${num(length(game.ball.velocity), 0)} px/s`, role: 'velocity' },
    ],
    banner: ({ state }) => bannerOf(state),
    score: ({ state }) => state.game.score,
    sounds({ state: { game, impact, time } }) {
      if (game.over) return [{ pitch: 220, slideTo: 90, seconds: 0.4 }];
      return impact?.time === time ? [{ pitch: 330 + 15 * Math.min(game.score, 30) }] : [];
    },
  },
});
