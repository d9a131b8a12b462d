import { predictExercise } from '../../../exercises/types.ts';
import { arrow, balloon, ghost, grid, group, label, pair } from '../../../kit/index.ts';
import { partAlong, reflectAlong } from '../../../physics/collision/reflect-along.ts';
import {
  advance,
  perpendicular,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { directionAt, plainBand } from '../bounce-diagram.ts';

const RADIUS = 0.7;

interface Hit {
  readonly tilt: number;
  readonly v: Vec2;
}

const alongOf = ({ tilt, v }: Hit): Vec2 => partAlong(v, directionAt(tilt));
const afterOf = ({ tilt, v }: Hit): Vec2 => reflectAlong(v, directionAt(tilt));

export default predictExercise({
  title: 'Which way will it go?',
  prompt:
    'This balloon has just reached the band, with velocity $v$. Drag the dashed arrow to show its velocity after the bounce. The length counts as well as the direction.',
  view: { x: -8.5, y: -4, width: 17, height: 9.6 },
  narrow: { x: -6.2, y: -4.2, width: 12.4, height: 10.4 },
  setups: [
    { tilt: -25, v: vec(1, -4) },
    { tilt: 20, v: vec(3, -3) },
    { tilt: -60, v: vec(-4, 1) },
    { tilt: 30, v: vec(-1, -4) },
  ] satisfies Hit[],
  guess: ({ tilt }) => ({ start: scale(perpendicular(directionAt(tilt)), 2), tail: ZERO }),
  truth: afterOf,
  tolerance: 0.7,
  draw(hit, progress) {
    const [r, tail, after] = [directionAt(hit.tilt), scale(hit.v, -1), afterOf(hit)];
    const contact = scale(perpendicular(r), -RADIUS);
    return [
      grid(1),
      plainBand(advance(contact, r, -3.6), advance(contact, r, 3.6)),
      progress > 0 && ghost(ZERO, RADIUS),
      balloon(scale(after, progress), RADIUS, { glass: true }),
      arrow(tail, ZERO, { role: 'velocity', width: 3.5 }),
      label(tail, '$v$', { role: 'velocity', side: tail, size: 16 }),
      progress > 0 &&
        group({ opacity: progress }, [
          arrow(ZERO, alongOf(hit), { role: 'surface', width: 2 }),
          arrow(alongOf(hit), after, { role: 'normal', width: 2 }),
          arrow(ZERO, after, { role: 'velocity', width: 3.5 }),
        ]),
    ];
  },
  describe: ({ tilt, v }) =>
    `A balloon at (0, 0), with velocity ${pair(v)}, touches a band whose direction is ${pair(directionAt(tilt))}. The y axis points down.`,
  mistakes: [
    {
      at: ({ v }) => vec(v.x, -v.y),
      message:
        'You flipped $y$, which is right only for a horizontal band. Turn round the part across this one.',
    },
    {
      at: ({ v }) => scale(v, -1),
      message:
        'You sent it back the way it came, which reverses both parts. The part along the band carries on.',
    },
    {
      at: alongOf,
      message: 'That is the part along, by itself. The part across isn’t lost: it is turned round.',
    },
  ],
  hints: [
    'Tilt your head until the band looks horizontal.',
    'The balloon leaves at the angle to the band at which it arrived, and your arrow should be as long as $v$.',
  ],
  working: (hit) => [
    `The velocity $${pair(hit.v)}$ is $${pair(alongOf(hit), 1)}$ along the band, plus $${pair(subtract(hit.v, alongOf(hit)), 1)}$ across it.`,
    `Along minus across is about $${pair(afterOf(hit), 1)}$.`,
  ],
});
