import { problem } from '../../exercises/types.ts';
import { arrow, circle, grid, label, num, pair, polyline, spot } from '../../kit/index.ts';
import { partAlong, reflectAlong } from '../../physics/collision/reflect-along.ts';
import { bounceOffSegment, reflect } from '../../physics/collision/reflect.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import {
  add,
  dot,
  length,
  normalize,
  scale,
  subtract,
  vec,
  ZERO,
} from '../../physics/math/vector.ts';
import { plainBand } from './bounce-diagram.ts';
import byHand, { drawHit, PAPER, tipped } from './exercises/by-hand.ts';

const [RIGHT, DOWN] = [vec(1, 0), vec(0, 1)];

const level = problem({
  generate: (random) => ({
    v: vec(randomItem(random, [-5, -4, -3, 3, 4, 5]), -randomInteger(random, 2, 5)),
  }),
  prompt: ({ v }) =>
    `On this sheet, $y$ points down. A balloon meets a horizontal band with velocity $v = ${pair(v)}$. Write down the parts of $v$ along the band and across it. Then draw $v^′$, and give its components.`,
  working: ({ v }) => [
    `The part along is $${pair(partAlong(v, RIGHT))}$, and the part across is $${pair(partAlong(v, DOWN))}$.`,
    `Along minus across is $v^′ = ${pair(reflect(v, DOWN))}$.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ v }) => drawHit({ v, n: DOWN }),
    solved: ({ v }) => [
      polyline([partAlong(v, RIGHT), reflect(v, DOWN)], { dash: 'dashed', width: 1.5 }),
      tipped(reflect(v, DOWN), '$v^′$', 'velocity'),
    ],
  },
});

const lateSave = problem({
  generate: (random) => ({
    ball: {
      position: vec(randomInteger(random, 3, 6), randomInteger(random, 1, 2)),
      velocity: vec(randomInteger(random, 2, 4), 1),
      radius: randomInteger(random, 4, 5),
    },
  }),
  prompt: ({ ball: { position, velocity, radius } }) =>
    `A band joins $(0, 0)$ to $(20, 0)$. A balloon of radius ${radius} is at $${pair(position)}$, moving by $${pair(velocity)}$ each frame. Should it be reflected? Give a dot product as your reason. Where does the push put its centre?`,
  working: ({ ball }) => [
    `It touches, but $n = (0, 1)$ and $n·v = ${dot(DOWN, ball.velocity)}$. That is positive, so it is leaving, and keeps its velocity.`,
    `The push goes one radius along $n$ from the closest point, to $${pair(bounceOffSegment(ball, ZERO, vec(20, 0)).position)}$.`,
  ],
});

const soft = problem({
  generate(random) {
    const v = randomItem(random, [
      vec(6, -8),
      vec(15, -20),
      vec(5, -12),
      vec(9, -12),
      vec(12, -16),
    ]);
    const e = randomItem(random, [0.25, 0.5, 0.75]);
    return { v, e, after: reflect(v, DOWN, e) };
  },
  prompt: ({ v, after }) =>
    `A ball meets a horizontal band at $${pair(v)}$, and leaves at $${pair(after)}$. Find the restitution. What fraction of its speed does it keep, and why is that a different number?`,
  working: ({ v, e, after }) => [
    `Only the part across counts: $e = ${num(after.y)} ÷ ${-v.y} = ${e}$.`,
    `The speed falls from ${num(length(v))} to ${num(length(after))}, so it keeps ${num(length(after) / length(v))} of it. That is more than $e$, because the part along is untouched.`,
  ],
});

const onThePeg = problem({
  generate(random) {
    const p = randomItem(random, [vec(3, 4), vec(4, 3)]);
    const v = randomItem(random, [vec(0, -5), vec(-5, 0)]);
    return { p, v, n: normalize(p) };
  },
  prompt: ({ p, v }) =>
    `A balloon of radius 5, centred at $p = ${pair(p)}$, meets the peg at $(0, 0)$ with $v = ${pair(v)}$. Find the normal, then find and draw $v^′$. What would the form that uses the band’s direction, $u = (1, 0)$, have given?`,
  working: ({ p, v, n }) => [
    `The normal runs from the peg to the centre: $n = ${pair(p)} ÷ 5 = ${pair(n)}$.`,
    `$n·v = ${num(dot(n, v))}$, so $v^′ = v + ${num(-2 * dot(n, v))}n = ${pair(reflect(v, n))}$.`,
    `The other form gives $${pair(reflectAlong(v, RIGHT))}$, ${v.y ? 'as if the band went on for ever' : 'so the balloon would carry on through the peg'}.`,
  ],
  sketch: {
    view: { x: -5, y: -3, width: 17, height: 13.5 },
    draw: ({ p, v }) => [
      grid(1),
      circle(p, 5, { role: 'ball', width: 1.5 }),
      plainBand(vec(-7, 0), ZERO),
      arrow(subtract(p, v), p, { role: 'velocity' }),
      label(subtract(p, v), '$v$', { role: 'velocity', side: scale(v, -1) }),
      spot(p, { role: 'ball', size: 3 }),
      label(p, '$p$', { role: 'ball', side: 'left' }),
    ],
    solved: ({ p, v, n }) => [
      polyline([ZERO, p], { dash: 'dashed', width: 1 }),
      tipped(n, '$n$', 'normal'),
      arrow(p, add(p, reflect(v, n)), { role: 'velocity' }),
      label(add(p, reflect(v, n)), '$v^′$', { role: 'velocity', side: reflect(v, n) }),
    ],
  },
});

export const worksheet = [level, byHand, lateSave, soft, onThePeg];
