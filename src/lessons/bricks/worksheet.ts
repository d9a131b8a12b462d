import { problem } from '../../exercises/types.ts';
import { roundedBox } from '../../games/bricks/art.ts';
import { arrow, circle, grid, label, line, num, pair, spot } from '../../kit/index.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { sweepBox } from '../../physics/collision/sweep-box.ts';
import { boxNormal, closestPointOnBox } from '../../physics/geometry/box.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { add, dot, subtract, vec } from '../../physics/math/vector.ts';
import { plainBrick } from './close-up.ts';
import dangerZone from './exercises/danger-zone.ts';
import daylight, { SHEET, spansOf } from './exercises/daylight.ts';

const NAMES = ['A', 'B', 'C'];
const PLACES = [
  'One clamp acts, so it is on a face.',
  'Both act, so it is a corner.',
  'Neither acts, since $C$ is inside.',
];

const threePoints = problem({
  generate(random) {
    const box = {
      x: randomInteger(random, 3, 4),
      y: randomInteger(random, 3, 4),
      width: randomInteger(random, 5, 6),
      height: 3,
    };
    const points = [
      vec(box.x + randomInteger(random, 1, 4), 9),
      vec(randomInteger(random, 12, 13), randomInteger(random, 1, 2)),
      vec(box.x + randomInteger(random, 1, 4), box.y + 2),
    ];
    return { box, points };
  },
  prompt: ({ box, points: [a, b, c] }) =>
    `A brick covers ${spansOf(box)}. Find its closest points to $A = ${pair(a)}$, $B = ${pair(b)}$ and $C = ${pair(c)}$. Then outline every place where the centre of a ball of radius 2 would touch it.`,
  working: ({ box, points }) => [
    ...points.map(
      (p, index) =>
        `$${NAMES[index]}$ gives $${pair(closestPointOnBox(p, box))}$. ${PLACES[index]}`,
    ),
    'The outline is 2 from each face, with a quarter circle round each corner.',
  ],
  sketch: {
    view: SHEET,
    draw: ({ box, points }) => [
      grid(1, { axes: true }),
      plainBrick(box),
      points.map((p, index) => [
        spot(p, { size: 4 }),
        label(p, `$${NAMES[index]}$`, { side: 'right' }),
      ]),
    ],
    solved: ({ box, points }) => [
      roundedBox(box, 2, { dash: 'dashed', width: 1.5 }),
      points.map((p) => [
        line(p, closestPointOnBox(p, box)),
        circle(closestPointOnBox(p, box), 0.3),
      ]),
    ],
  },
});

const cornerBounce = problem({
  generate(random) {
    const p = vec(randomInteger(random, 6, 7), 5);
    const corner = add(p, randomItem(random, [vec(3, 4), vec(4, 3)]));
    return {
      p,
      box: { ...corner, width: 6, height: 3 },
      v: randomItem(random, [vec(0, 5), vec(5, 0)]),
    };
  },
  prompt: ({ p, box, v }) =>
    `A ball of radius 5, centred on $${pair(p)}$, touches the corner at $${pair(box)}$ with velocity $v = ${pair(v)}$. The $y$ axis points down. Find the unit normal and the velocity after the bounce, and draw that velocity from the centre.`,
  working({ p, box, v }) {
    const n = boxNormal(p, box);
    return [
      `$p − q = ${pair(subtract(p, box))}$, of length 5, so $n = ${pair(n)}$.`,
      `$n · v = ${num(dot(n, v))}$, so $v − 2(n · v)n = ${pair(reflect(v, n))}$. Its speed is still 5.`,
    ];
  },
  sketch: {
    view: { x: -1.5, y: -1.5, width: 19, height: 14.2 },
    draw: ({ p, box, v }) => [
      grid(1, { axes: true }),
      plainBrick(box),
      circle(p, 5, { width: 1.5 }),
      spot(p, { size: 4 }),
      arrow(p, add(p, v)),
      label(add(p, v), '$v$', { side: v }),
    ],
    solved({ p, box, v }) {
      const after = reflect(v, boxNormal(p, box));
      return [
        line(p, box, { dash: 'dashed', width: 1.5 }),
        arrow(p, add(p, after)),
        label(add(p, after), '$v′$', { side: vec(after.x, -1) }),
      ];
    },
  },
});

const SEAM_SIDES = [-24, 0].map((x) => ({ x, y: -10, width: 24, height: 10 }));

const race = problem({
  generate: (random) => ({
    p: vec(randomInteger(random, 3, 4), randomInteger(random, 6, 9)),
    motion: vec(0, -randomItem(random, [8, 10])),
  }),
  prompt: ({ p, motion }) =>
    `Two bricks have their undersides on $y = 0$ and meet at $x = 0$. A ball of radius 5 starts a step at $${pair(p)}$, below them, and its motion is $${pair(motion)}$. At what fraction $t$ of the step would it touch each brick, if the other weren’t there? Explain why the corner can never come first.`,
  working({ p, motion }) {
    const [corner, face] = SEAM_SIDES.map((box) => sweepBox(p, 5, motion, box)?.t ?? 1);
    const height = num(p.y + motion.y * corner);
    return [
      `It meets the right-hand brick’s face at $y = 5$, so $t = (${p.y} − 5) ÷ ${-motion.y} = ${num(face, 3)}$.`,
      `It meets the left-hand corner at $y = √(5^2 − ${p.x}^2) = ${height}$, so $t = (${p.y} − ${height}) ÷ ${-motion.y} = ${num(corner, 3)}$.`,
      'The top of the ball reaches the line of the row before any other part of it. At best the corner ties, exactly on the seam, and then its normal is the face’s.',
    ];
  },
});

export const worksheet = [
  threePoints,
  daylight,
  cornerBounce,
  { ...dangerZone, sketch: undefined },
  race,
];
