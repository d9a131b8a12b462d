import { predictExercise } from '../../../exercises/types.ts';
import {
  arrow,
  ball,
  endlessLine,
  ghost,
  grid,
  group,
  label,
  num,
  pair,
  spot,
} from '../../../kit/index.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { boxNormal, closestPointOnBox, type Box } from '../../../physics/geometry/box.ts';
import {
  add,
  advance,
  dot,
  length,
  perpendicular,
  scale,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { plainBrick } from '../close-up.ts';

const RADIUS = 2.5;

/** The ball's centre is at the origin as it touches. */
interface Clip {
  readonly box: Box;
  readonly velocity: Vec2;
}

const brickAt = (x: number, y: number): Box => ({ x, y, width: 8, height: 4 });
const normalOf = ({ box }: Clip): Vec2 => boxNormal(ZERO, box);
const reboundOf = (clip: Clip): Vec2 => reflect(clip.velocity, normalOf(clip));

export default predictExercise<Clip>({
  title: 'Off the corner',
  prompt:
    'The ball has just touched a corner, arriving with the velocity shown. Drag the tip of the other arrow to its velocity after the bounce. It loses no speed.',
  view: { x: -15, y: -7.5, width: 30, height: 15 },
  narrow: { x: -10, y: -7.5, width: 20, height: 15 },
  setups: [
    { box: brickAt(2, 1.5), velocity: vec(0, 6) },
    { box: brickAt(-9.5, 2), velocity: vec(1.5, 6) },
    { box: brickAt(1.5, -6), velocity: vec(0, -6) },
    { box: brickAt(-10, -5.5), velocity: vec(-1, -6) },
  ],
  guess: ({ velocity }) => ({ tail: ZERO, start: scale(velocity, 0.7) }),
  truth: reboundOf,
  tolerance: 1.2,
  draw(clip, progress) {
    const { box, velocity } = clip;
    const [q, normal] = [closestPointOnBox(ZERO, box), normalOf(clip)];
    const tip = advance(q, normal, 7);
    return [
      grid(1),
      plainBrick(box),
      ghost(ZERO, RADIUS),
      ball(scale(reboundOf(clip), progress), RADIUS, { opacity: 0.35 }),
      arrow(scale(velocity, -1), ZERO, { role: 'velocity' }),
      label(scale(velocity, -0.75), '$v$', {
        role: 'velocity',
        side: normal.x < 0 ? 'right' : 'left',
      }),
      progress > 0 &&
        group({ opacity: Math.min(1, 4 * progress) }, [
          endlessLine(q, add(q, perpendicular(normal)), {
            role: 'surface',
            width: 1.5,
            dash: 'dashed',
          }),
          arrow(q, tip, { role: 'normal' }),
          label(tip, '$n$', { role: 'normal', side: normal }),
        ]),
      progress > 0 && arrow(ZERO, scale(reboundOf(clip), progress), { role: 'velocity' }),
      spot(q, { role: 'measure' }),
    ];
  },
  describe: ({ box, velocity }) =>
    `A ball centred on (0, 0) touches a corner at ${pair(closestPointOnBox(ZERO, box))}, with velocity ${pair(velocity)}. The y axis points down.`,
  mistakes: [
    {
      at: ({ velocity }) => vec(velocity.x, -velocity.y),
      message:
        'That is a plain flip, as if off a horizontal face. This normal leans, from the corner to the ball’s centre.',
    },
    {
      at: (clip) => scale(normalOf(clip), length(clip.velocity)),
      message:
        'You have found the normal, but the ball doesn’t leave along it. It arrives on one side and leaves as far round on the other.',
    },
  ],
  hints: [
    'Picture a line from the corner through the ball’s centre. That is the normal.',
    'Now swap the brick for a flat wall at right angles to that line, and bounce off the wall.',
  ],
  working: (clip) => [
    `From the corner to the centre, scaled to length 1, is $n = ${pair(normalOf(clip))}$, with $y$ pointing down.`,
    `With $v = ${pair(clip.velocity)}$, the dot product is ${num(dot(normalOf(clip), clip.velocity))}.`,
    `So $v − 2(n · v)n = ${pair(reboundOf(clip))}$.`,
  ],
});
