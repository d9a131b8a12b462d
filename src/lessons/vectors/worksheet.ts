import { problem } from '../../exercises/types.ts';
import {
  arrow,
  grid,
  label,
  line,
  num,
  operand,
  pair,
  spot,
  type Drawing,
} from '../../kit/index.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import {
  add,
  advance,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vec,
  type Vec2,
} from '../../physics/math/vector.ts';
import { GUIDE } from './arrows.ts';
import howLongAShadow from './exercises/how-long-a-shadow.ts';

const PAPER = { x: -1, y: -1, width: 12.6, height: 8.8 };

function named(at: Vec2, name: string): Drawing {
  return [spot(at, { size: 4 }), label(at, `$${name}$`, { gap: 9 })];
}

const journey = problem({
  generate(random) {
    const move = randomItem(random, [vec(4, -3), vec(-4, 3), vec(-3, 4), vec(3, -4), vec(-4, -3)]);
    const a = vec(randomInteger(random, 5, 6), randomInteger(random, 1, 3) + Math.max(0, -move.y));
    return { a, b: add(a, move), move };
  },
  prompt: ({ a, b }) =>
    `On this sheet, $y$ counts down. Draw the move from $a = ${pair(a)}$ to $b = ${pair(b)}$. Find its components, its length, and the unit vector that points the same way.`,
  working: ({ move }) => [
    `Destination minus start: $b − a = ${pair(move)}$.`,
    `Its length is the square root of $${num(move.x * move.x)} + ${num(move.y * move.y)}$, which is ${num(length(move))}.`,
    `Dividing by that gives $${pair(normalize(move))}$.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ a, b }) => [grid(1, { axes: true }), named(a, 'a'), named(b, 'b')],
    solved: ({ a, b }) => arrow(a, b),
  },
});

const drift = problem({
  generate: (random) => ({
    p: vec(randomInteger(random, 1, 2), randomInteger(random, 6, 7)),
    v: randomItem(random, [vec(3, -1), vec(2, -1), vec(3, -2), vec(2, -2)]),
  }),
  prompt: ({ p, v }) =>
    `A balloon leaves $p = ${pair(p)}$ with a steady velocity of $${pair(v)}$ squares a second. Mark where it is after 1, 2 and 2.5 seconds. When does it reach the ceiling, $y = 0$?`,
  working: ({ p, v }) => [
    `$p + vt$ gives ${[1, 2, 2.5].map((time) => `$${pair(advance(p, v, time))}$`).join(', then ')}.`,
    `It has ${num(p.y)} squares to rise, at ${num(-v.y)} a second, which takes ${num(-p.y / v.y)} seconds.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ p }) => [grid(1, { axes: true }), named(p, 'p')],
    solved: ({ p, v }) => [
      line(p, advance(p, v, 2.5), GUIDE),
      arrow(p, add(p, v)),
      [1, 2, 2.5].map((time) => [
        spot(advance(p, v, time), { size: 4 }),
        label(advance(p, v, time), `${time} s`, { side: time > 2 ? 'right' : 'below', gap: 9 }),
      ]),
    ],
  },
});

const lookout = problem({
  generate: (random) => ({
    p: vec(randomInteger(random, 4, 6), 4),
    v: randomItem(random, [vec(2, 1), vec(2, -1), vec(-2, 1), vec(-2, -1)]),
    toPeg: randomItem(random, [vec(1, 3), vec(-1, 3), vec(1, -3), vec(-1, -3)]),
  }),
  prompt: ({ p, v, toPeg }) =>
    `Seen from above, a wasp at $p = ${pair(p)}$ flies along $v = ${pair(v)}$. Use one product to tell whether a peg at $b = ${pair(add(p, toPeg))}$ is ahead or behind, and another to tell whether the wasp should turn clockwise or anticlockwise to face it. Then draw both arrows to check.`,
  working: ({ v, toPeg }) => [
    `The move to the peg is $b − p = ${pair(toPeg)}$.`,
    `Dot: $${num(v.x)} × ${operand(toPeg.x)} + ${operand(v.y)} × ${operand(toPeg.y)} = ${num(dot(v, toPeg))}$, so it is ${dot(v, toPeg) > 0 ? 'ahead' : 'behind'}.`,
    `Cross, with $v$ first: $${num(v.x)} × ${operand(toPeg.y)} − ${operand(v.y)} × ${operand(toPeg.x)} = ${num(cross(v, toPeg))}$, so turn ${cross(v, toPeg) > 0 ? 'clockwise' : 'anticlockwise'}.`,
  ],
  sketch: {
    view: PAPER,
    draw: () => grid(1, { axes: true }),
    solved: ({ p, v, toPeg }) => [
      arrow(p, add(p, v)),
      arrow(p, add(p, toPeg), { dash: 'dashed' }),
      spot(p, { size: 4 }),
      label(p, '$p$', { side: subtract(scale(normalize(v), -1), normalize(toPeg)), gap: 9 }),
      label(add(p, v), '$v$', { side: v }),
      label(add(p, toPeg), '$b$', { side: 'right' }),
    ],
  },
});

const diagonal = problem({
  generate: (random) => randomItem(random, [10, 20, 30, 50]),
  prompt: (speed) =>
    `In a game, the right key gives a hero a velocity of $(${speed}, 0)$, and the down key $(0, ${speed})$. Holding both adds the two. How fast is that? Use a unit vector to bring the speed back to ${speed}. What must your fix do when no key is held?`,
  working(speed) {
    const both = vec(speed, speed);
    return [
      `The velocity is $${pair(both)}$, and its length is ${num(length(both), 1)}.`,
      `Normalise it and scale by ${speed}, to get $${pair(scale(normalize(both), speed), 1)}$.`,
      'With no key held it is the zero vector. Leave it as it is, or the fix will divide 0 by 0.',
    ];
  },
});

export const worksheet = [journey, drift, howLongAShadow, lookout, diagonal];
