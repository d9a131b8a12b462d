import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, ghost, grid, label, num, pair, polyline } from '../../../kit/index.ts';
import { stopAtFirstHit, sweepOnlyOnce } from '../../../physics/flawed/tunnelling.ts';
import { add, vec } from '../../../physics/math/vector.ts';
import type { Ball } from '../../../physics/motion/ball.ts';
import { solid, zone } from '../figures/film.ts';
import { RADIUS, sweep, sweepAmong } from '../setting.ts';

const FLOOR = 80;
const walls = [
  { a: vec(0, -50), b: vec(0, FLOOR) },
  { a: vec(0, FLOOR), b: vec(200, FLOOR) },
];

export default predictExercise({
  title: 'Where does the step end?',
  prompt:
    'The arrow is one whole step’s motion, as it would be with no walls. This ball is swept properly, and loses no speed. Drag the ghost to where it will be when the step ends.',
  view: { x: -85, y: 3, width: 200, height: 110 },
  narrow: { x: -64, y: 0, width: 154, height: 115 },
  setups: [
    { position: vec(25, 35), velocity: vec(-60, 60), radius: RADIUS },
    { position: vec(65, 55), velocity: vec(-80, 50), radius: RADIUS },
    { position: vec(15, 15), velocity: vec(-70, 70), radius: RADIUS },
  ] satisfies Ball[],
  guess: () => ({ start: vec(75, 20), radius: RADIUS }),
  truth: (shot) => sweep(shot, 1, walls).position,
  tolerance: 8,
  draw(shot, progress) {
    const { ball: now, bounces } = sweepAmong(shot, progress, walls);
    const hits = bounces.map((bounce) => bounce.ball.position);
    const tip = add(shot.position, shot.velocity);
    return [
      grid(10),
      progress > 0 && walls.map(zone),
      walls.map(solid),
      arrow(shot.position, tip, { role: 'velocity', opacity: 1 - 0.65 * progress }),
      label(tip, '$p + m$', { role: 'velocity', side: 'below' }),
      polyline([shot.position, ...hits, now.position], {
        role: 'measure',
        dash: 'dotted',
        width: 2.5,
      }),
      hits.map((at) => ghost(at, RADIUS, { role: 'measure' })),
      ball(now.position, RADIUS),
    ];
  },
  describe: ({ position, velocity }) =>
    `A thin wall stands at x = 0 and a thin floor lies at y = ${FLOOR}, with y down. A ball of radius ${RADIUS} starts at ${pair(position)} with motion ${pair(velocity)}.`,
  mistakes: [
    {
      at: (shot) => stopAtFirstHit(shot, 1, walls).position,
      message: 'That is the first hit. Some of the step is still to be spent.',
    },
    {
      at: (shot) => sweepOnlyOnce(shot, 1, walls).position,
      message:
        'You bounced once and flew on, through the other wall. The second leg needs a sweep too.',
    },
    {
      at: (shot) => sweep({ ...shot, radius: 0 }, 1, walls).position,
      message:
        'You bounced the centre off the walls themselves. It turns one radius sooner each time, so it gets further back out.',
    },
  ],
  hints: [
    'The centre turns round half a square from each wall. The whole path is as long as the arrow.',
    'Take $x$ and $y$ separately. However far the arrow’s tip is beyond a turning line, the ball ends that far back from it.',
  ],
  working(shot) {
    const { ball: last, bounces } = sweepAmong(shot, 1, walls);
    const [first, second] = bounces;
    return [
      `The first hit comes at $t = ${num(first.hit.t)}$, which leaves ${num(1 - first.hit.t)} of the step.`,
      `A second sweep finds the other wall ${num(second.hit.t)} of the way through that, and a third finds nothing.`,
      `The centre ends ${num(last.position.x / 10)} squares from the wall and ${num((FLOOR - last.position.y) / 10)} above the floor.`,
    ];
  },
});
