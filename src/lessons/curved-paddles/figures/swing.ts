import { DT } from '../../../games/pong/court.ts';
import { arcPaddlePicture } from '../../../games/pong/paddle-picture.ts';
import {
  arrow,
  ball,
  defineFigure,
  ghost,
  group,
  label,
  line,
  local,
  num,
  range,
  strokes,
  toggle,
  trail,
  type Drawing,
} from '../../../kit/index.ts';
import { reflectOffMoving } from '../../../physics/collision/reflect.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { FORWARD, PADDLE } from '../bench.ts';

const [ARRIVING, RADIUS, STEPS] = [-5, 10, 140];
/** Pixels that a speed of 1 covers in a step. */
const PACE = 0.3;

function speedArrow(from: Vec2, speed: number, name: string, role: 'velocity' | 'muted'): Drawing {
  return [
    speed !== 0 && arrow(from, advance(from, FORWARD, 8 * speed), { role }),
    label(advance(from, FORWARD, 4 * speed), `${name} ${num(Math.abs(speed))}`, {
      role,
      size: 16,
      readout: name === 'out at',
      side: from.y < 0 ? 'below' : 'above',
    }),
  ];
}

export default defineFigure({
  title: 'A moving paddle adds speed',
  view: { x: -100, y: -78, width: 410, height: 166, yUp: true },
  narrow: { x: -90, y: -88, width: 390, height: 190 },
  params: {
    swing: range(2, { label: 'Paddle speed', role: 'surface', min: -2, max: 3, step: 0.5 }),
    riding: toggle(false, { label: 'Ride with the paddle', effect: 'view' }),
  },
  cases: { riding: { params: { swing: 2, riding: true }, play: true } },
  simulation: {
    dt: DT,
    steps: STEPS,
    opening: STEPS,
    // The clock reads zero at the hit.
    init: () => ({ clock: -STEPS / 2 }),
    step(state) {
      state.clock += 1;
    },
  },
  measure({ swing, riding }) {
    const viewer = riding ? swing : 0;
    const struck = reflectOffMoving(vec(ARRIVING, 0), FORWARD, vec(swing, 0)).x;
    return { viewer, before: ARRIVING - viewer, after: struck - viewer };
  },
  draw({ swing, viewer, before, after, state: { clock } }) {
    const time = clock * PACE;
    const speed = clock < 0 ? before : after;
    const start = vec(RADIUS - (before * PACE * STEPS) / 2, 0);
    const position = vec(RADIUS + speed * time, 0);
    const since = clock < 0 ? clock + STEPS / 2 : clock;
    const streak = Array.from({ length: 13 }, (_, index) =>
      advance(position, FORWARD, speed * PACE * Math.min(since, 24) * (index / 12 - 1)),
    );
    const face = vec((swing - viewer) * time, 0);
    const ground = Array.from({ length: 30 }, (_, index) => 20 * index - 180).flatMap((x) => [
      x,
      -62,
      x - 5,
      -69,
    ]);
    return [
      local(
        vec(-viewer * time, 0),
        vec(1, -1),
        strokes(ground, { role: 'muted', width: 1.5, opacity: 0.6 }),
      ),
      line(vec(-100, -62), vec(310, -62), { role: 'muted', width: 1.5 }),
      [40, 20].map((ago) =>
        group(
          { opacity: 3 / ago },
          arcPaddlePicture({
            ...PADDLE,
            position: vec((swing - viewer) * PACE * Math.max(-STEPS / 2, clock - ago), 0),
          }),
        ),
      ),
      arcPaddlePicture({ ...PADDLE, position: face }),
      trail(streak, { thickness: 1.6 * RADIUS, opacity: 0.12 }),
      speedArrow(vec(face.x - 16, 60), swing - viewer, 'paddle at', 'velocity'),
      clock >= 0 && [
        ghost(start, RADIUS),
        speedArrow(vec(start.x - 4 * before, -20), before, 'in at', 'muted'),
      ],
      ball(position, RADIUS, { term: 'ball' }),
      speedArrow(
        vec(position.x - 4 * speed, 20),
        speed,
        clock < 0 ? 'in at' : 'out at',
        'velocity',
      ),
    ];
  },
  record: ({ swing, viewer, before, after, state: { clock } }) => ({
    'ball velocity (units/s)': clock < 0 ? before : after,
    'paddle velocity (units/s)': swing - viewer,
  }),
  describe: ({ riding, before, after }) =>
    `Seen from the ${riding ? 'paddle' : 'ground'}, the ball arrives at ${num(-before)} and leaves at ${num(after)}.`,
});
