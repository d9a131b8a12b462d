import { problem } from '../../exercises/types.ts';
import { arrow, circle, grid, label, num, pair } from '../../kit/index.ts';
import { collideBalls } from '../../physics/collision/collide.ts';
import { impulseBetween } from '../../physics/collision/impulse.ts';
import { pairsAmong } from '../../physics/collision/neighbours.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { add, dot, vec, ZERO } from '../../physics/math/vector.ts';
import { meeting, type Shot } from './exercises/glancing-blow.ts';
import howManyCells from './exercises/how-many-cells.ts';

const pairs = problem({
  generate: (random) => 10 * randomInteger(random, 3, 12),
  prompt: (n) =>
    `A scan tests every pair among ${n} balls. How many tests is that? How many for ${2 * n} balls, and roughly how many times as much work is it?`,
  working: (n) => [
    `$${n} × ${n - 1} ÷ 2 = ${num(pairsAmong(n))}$, and $${2 * n} × ${2 * n - 1} ÷ 2 = ${num(pairsAmong(2 * n))}$.`,
    'That is about four times as much: twice the balls, each with about twice the others to test.',
  ],
});

const headOn = problem({
  generate: (random) => ({
    massA: randomInteger(random, 2, 4),
    speed: 60 * randomInteger(random, 2, 4),
    e: randomItem(random, [0.5, 1]),
  }),
  prompt: ({ massA, speed, e }) =>
    `Ball $a$ has mass ${massA} and speed ${speed}. It hits ball $b$, of mass 1 and at rest, head on, with $e = ${e}$. Find the impulse and both new speeds. Check the total momentum.`,
  working({ massA, speed, e }) {
    const [a, b] = meeting({ velocity: vec(speed, 0), normal: vec(1, 0) });
    const impulse = num(impulseBetween(speed, 1 / massA, 1, e));
    const [speedA, speedB] = collideBalls({ ...a, mass: massA }, b, e).map(({ velocity }) =>
      num(velocity.x),
    );
    return [
      `$J = ${1 + e} × ${speed} ÷ (1/${massA} + 1) = ${impulse}$.`,
      `Ball $a$ slows to $${speed} − ${impulse} ÷ ${massA} = ${speedA}$, and $b$ leaves at ${speedB}.`,
      `The momentum is $${massA} × ${speedA} + ${speedB} = ${massA * speed}$, as it was before.`,
    ];
  },
});

const glancing = problem({
  generate: (random): Shot => ({
    velocity: vec(5, 0),
    normal: randomItem(random, [vec(0.6, 0.8), vec(0.8, 0.6), vec(0.6, -0.8), vec(0.8, -0.6)]),
  }),
  prompt: ({ velocity, normal }) =>
    `Ball $a$, with velocity $${pair(velocity)}$, hits $b$, which is at rest. Both have mass 1, $e = 1$, and the normal is $${pair(normal)}$, with $y$ down. Find both new velocities and draw them. What is the angle between them?`,
  working(shot) {
    const [a, b] = collideBalls(...meeting(shot));
    const closing = num(dot(shot.velocity, shot.normal));
    return [
      `$c = 5 × ${shot.normal.x} = ${closing}$, so $J = 2 × ${closing} ÷ 2 = ${closing}$.`,
      `Ball $b$ leaves with $${pair(b.velocity)}$, and $a$ with the rest, $${pair(a.velocity)}$.`,
      'Their dot product is 0, so they part at a right angle.',
    ];
  },
  sketch: {
    view: { x: -4.5, y: -4.6, width: 13, height: 9.2 },
    draw: (shot) => [
      grid(1),
      meeting(shot).map(({ position }, index) => [
        circle(position, 1, { fill: 0.08 }),
        label(position, index ? '$b$' : '$a$', { side: 'left', gap: 4 }),
      ]),
      arrow(ZERO, shot.velocity, { dash: 'dashed', width: 1.5 }),
      label(shot.velocity, 'before', { side: 'right' }),
    ],
    solved: (shot) =>
      collideBalls(...meeting(shot)).map(({ position, velocity }) =>
        arrow(position, add(position, velocity)),
      ),
  },
});

const giant = problem({
  generate: (random) => ({
    small: randomInteger(random, 2, 5),
    big: 10 * randomInteger(random, 3, 5),
  }),
  prompt: ({ small, big }) =>
    `A game has a thousand balls of radius ${small}, and finds pairs with a grid whose reach is ${2 * small}. Someone adds one ball of radius ${big}. What goes wrong? What reach would mend it, and at what cost? Suggest something better.`,
  working: ({ small, big }) => [
    `A small ball touches the big one when their centres are ${small + big} apart, far beyond the reach, so it sinks deep inside unnoticed.`,
    `A reach of ${small + big} mends it, but then every search covers about ${num(((small + big) * (small + big)) / (4 * small * small), 0)} times the area.`,
    'Better: keep the short reach for the small balls, and give the big one a single search of its own.',
  ],
});

export const worksheet = [pairs, howManyCells, headOn, glancing, giant];
