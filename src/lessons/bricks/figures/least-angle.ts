import { room } from '../../../games/bricks/art.ts';
import { DT, LEAST_ANGLE, SERVE_SPEED, wallsAround } from '../../../games/bricks/field.ts';
import {
  ball,
  defineFigure,
  fixed,
  label,
  line,
  num,
  paddle,
  polyline,
  range,
  toggle,
} from '../../../kit/index.ts';
import { smashBricks } from '../../../physics/arcade/bricks.ts';
import { limitFlatness } from '../../../physics/arcade/cheats.ts';
import { angleOf, fromAngle, toDegrees, toRadians } from '../../../physics/math/trig.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { DROP, secondsToFall } from '../numbers.ts';

const ROOM = { x: 0, y: 0, width: 760, height: DROP + 60 };
const [START, RADIUS] = [vec(60, 26), 12];

function launch({ angle, limited }: { angle: number; limited: boolean }): Vec2 {
  return limitFlatness(
    fromAngle(toRadians(angle), SERVE_SPEED),
    vec(1, 0),
    limited ? LEAST_ANGLE : 0,
  );
}

/** The start, each bounce, and where the ball is after that long. */
function pathOf(velocity: Vec2, seconds: number): Vec2[] {
  const moved = smashBricks(
    { position: START, velocity, radius: RADIUS },
    seconds,
    [],
    wallsAround(ROOM),
  );
  return [START, ...moved.bounces.map((bounce) => bounce.ball.position), moved.ball.position];
}

export default defineFigure({
  title: 'The long wait for a flat shot',
  view: { x: -80, y: -24, width: 920, height: 496 },
  narrow: { x: -14, y: -14, width: 788, height: 486 },
  params: {
    angle: range(1, {
      label: 'Angle',
      role: 'velocity',
      min: 1,
      max: 45,
      step: 0.5,
      unit: '°',
    }),
    limited: toggle(false, { label: 'Keep a least angle', role: 'measure' }),
  },
  cases: { limited: { params: { angle: 1, limited: true }, play: true } },
  simulation: {
    dt: DT,
    steps: (params) => Math.ceil(secondsToFall(angleOf(launch(params))) / DT),
    opening: 1280,
    init: () => ({ time: 0 }),
    step(state) {
      state.time += DT;
    },
  },
  measure(params, { time }) {
    const velocity = launch(params);
    const wait = secondsToFall(angleOf(velocity));
    return {
      wait,
      flown: toDegrees(angleOf(velocity)),
      whole: pathOf(velocity, wait),
      past: pathOf(velocity, Math.min(time, wait)),
    };
  },
  draw: ({ whole, past, wait }, { narrow }) => [
    room(ROOM, 12),
    polyline(whole, { role: 'muted', width: 1, opacity: 0.4 }),
    polyline(past, { role: 'velocity', width: 1.5, term: 'path' }),
    [0.25, 0.5, 0.75, 1].map((share) => {
      const at = vec(narrow ? 18 : -18, START.y + share * DROP);
      return [
        line(vec(0, at.y), at, { role: 'measure' }),
        label(at, `${num(share * wait, wait < 10 ? 1 : 0)} s`, {
          role: 'measure',
          side: narrow ? 'right' : 'left',
          bold: true,
          readout: true,
        }),
      ];
    }),
    paddle({
      x: Math.max(0, Math.min(whole[whole.length - 1].x - 55, ROOM.width - 110)),
      y: START.y + DROP + RADIUS,
      width: 110,
      height: 18,
    }),
    ball(past[past.length - 1], RADIUS, { term: 'p' }),
  ],
  readouts: ({ wait, flown }) => [
    { label: 'angle flown', value: `${num(flown)}°`, role: 'velocity' },
    { label: 'whole wait', value: `${fixed(wait)} s` },
  ],
  record: ({ past, flown }) => ({
    'angle flown (°)': flown,
    'x (px)': past[past.length - 1].x,
    'descent (px)': past[past.length - 1].y - START.y,
  }),
  describe: ({ wait, flown }) =>
    `At ${num(flown)}° from horizontal, the ball takes ${fixed(wait)} seconds to come down to the paddle.`,
});
