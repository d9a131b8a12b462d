import { predictExercise } from '../../../exercises/types.ts';
import { arrow, ball, endlessLine, ghost, grid, label, pair } from '../../../kit/index.ts';
import { collideBalls, type MassiveBall } from '../../../physics/collision/collide.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import {
  add,
  advance,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../../physics/math/vector.ts';

export type Shot = Record<'velocity' | 'normal', Vec2>;

/** Equal balls as they meet, overlapping by a hair so that rounding can't put the hit off. */
export function meeting({ velocity, normal }: Shot): [MassiveBall, MassiveBall] {
  return [
    { position: ZERO, velocity, radius: 1, mass: 1 },
    { position: scale(normal, 2 - 1e-9), velocity: ZERO, radius: 1, mass: 1 },
  ];
}

const after = (shot: Shot): Vec2[] =>
  collideBalls(...meeting(shot)).map(({ velocity }) => velocity);

export default predictExercise({
  title: 'Where does the cue ball go?',
  prompt:
    'Ball $a$ has just reached ball $b$, which is at rest. Their masses are equal, and $e = 1$. The amber arrow is the velocity that $a$ arrives with. Drag the other arrow to show the velocity that $a$ leaves with.',
  view: { x: -11, y: -5.5, width: 22, height: 11 },
  narrow: { x: -6.5, y: -5.5, width: 13, height: 11 },
  setups: [
    { velocity: vec(5, 0), normal: vec(0.6, -0.8) },
    { velocity: vec(-5, 0), normal: vec(-0.8, -0.6) },
    { velocity: vec(3, -3), normal: vec(1, 0) },
  ] satisfies Shot[],
  guess: ({ normal }) => ({ start: scale(normal, -2.5), tail: ZERO }),
  truth: (shot) => after(shot)[0],
  tolerance: 0.9,
  draw(shot, progress) {
    const { velocity, normal } = shot;
    return [
      grid(1),
      progress > 0 && [
        endlessLine(ZERO, normal, { role: 'normal', width: 1.25, dash: 'dashed' }),
        meeting(shot).map(({ position }) => ghost(position, 1)),
      ],
      collideBalls(...meeting(shot)).map((body, index) => {
        const at = advance(body.position, body.velocity, progress);
        return [
          ball(at, 1),
          label(add(at, vec(0.1, 0.45)), index ? '$b$' : '$a$', {
            role: 'page',
            side: 'center',
            size: 17,
            bare: true,
          }),
        ];
      }),
      arrow(ZERO, velocity, { role: 'velocity', opacity: 1 - 0.6 * progress }),
    ];
  },
  describe: ({ velocity, normal }) =>
    `Ball a is at (0, 0) with velocity ${pair(velocity)}. It touches ball b, at rest at ${pair(scale(normal, 2))}. The y axis points down.`,
  mistakes: [
    {
      at: ({ velocity, normal }) => reflect(velocity, normal),
      message:
        'That is the bounce off a fixed peg. This ball gives way, so the knock is only half as hard.',
    },
    {
      at: (shot) => after(shot)[1],
      message: 'That is the part that $b$ takes away. Ball $a$ keeps what is left.',
    },
    {
      at: () => ZERO,
      message:
        'It stops dead only when it hits head on. A push along the normal can’t slow it at right angles to the normal.',
    },
  ],
  hints: [
    'Split the arrow into a part along the line between the centres and a part at right angles to it.',
    'Along that line it is a head-on hit between equal masses. At right angles to it, nothing happens.',
  ],
  working(shot) {
    const given = after(shot)[1];
    return [
      `With equal masses and $e = 1$, $b$ takes all of the velocity along the normal: $${pair(given)}$, with $y$ down.`,
      `That leaves $a$ with $${pair(shot.velocity)} − ${pair(given)} = ${pair(subtract(shot.velocity, given))}$. The two part at a right angle.`,
    ];
  },
});
