import { problem } from '../../exercises/types.ts';
import { jointAt } from '../../games/bridge/draw-bridge.ts';
import {
  circle,
  grid,
  label,
  line,
  num,
  pair,
  spot,
  toPoints,
  type Drawing,
} from '../../kit/index.ts';
import { nearestTwo } from '../../physics/geometry/nearest.ts';
import { randomInteger, randomItem } from '../../physics/math/random.ts';
import { distance, vec, type Vec2 } from '../../physics/math/vector.ts';
import { easingShare } from '../../physics/motion/ease.ts';
import howStrained from './exercises/how-strained.ts';

const PAPER = { x: -1, y: -1, width: 14, height: 8.5, yUp: true };
const ADDED = { dash: 'dashed', width: 2 } as const;

const columnsOf = (cells: number): number[] => Array.from({ length: cells }, (_, cell) => 3 * cell);

const bracing = problem({
  generate: (random) => ({ cells: randomInteger(random, 2, 4), top: randomInteger(random, 4, 6) }),
  prompt: () =>
    'This shelf is pinned to a wall by its two left joints. Draw the fewest extra links that will make it firm. Then count its links, and its joints that aren’t pinned. What do you notice, and why?',
  working: ({ cells }) => [
    `Each of the ${cells} cells needs one diagonal, either way round.`,
    `That makes ${4 * cells} links for ${2 * cells} free joints: two each. Working outwards from the wall, every joint is held by links to two that are already firm.`,
  ],
  sketch: {
    view: PAPER,
    draw: ({ cells, top }) => [
      grid(1),
      columnsOf(cells).map((x) => [
        [2, top].map((y) => line(vec(x, y), vec(x + 3, y), { width: 3 })),
        line(vec(x + 3, 2), vec(x + 3, top), { width: 3 }),
      ]),
      columnsOf(cells + 1).map((x) => [2, top].map((y) => jointAt(vec(x, y), x === 0, 0.18))),
    ],
    solved: ({ cells, top }) =>
      columnsOf(cells).map((x) => line(vec(x, top), vec(x + 3, 2), ADDED)),
  },
});

const JOINTS = toPoints([1, 1, 2, 5, 5, 2, 6, 6, 10, 1]);
const NAMES = 'ABCDE';
const REACH = 4;

const joined = (p: Vec2): number[] => nearestTwo(p, JOINTS, REACH);
const linksFrom = (p: Vec2): Drawing => joined(p).map((joint) => line(p, JOINTS[joint], ADDED));

const preview = problem({
  generate: (random) => ({ p: randomItem(random, toPoints([3, 3, 4, 4, 7, 3, 8, 3, 9, 5, 3, 2])) }),
  prompt: ({ p }) =>
    `A player clicks at $${pair(p)}$, and the reach is ${REACH}. Draw the links that the builder adds, and give their rest lengths. Would the new joint be firm, or dangle?`,
  working: ({ p }) => [
    `The distances are ${JOINTS.map((joint, index) => `${num(distance(p, joint))} to ${NAMES[index]}`).join(', ')}.`,
    `It is linked to ${joined(p)
      .map((joint) => NAMES[joint])
      .join(' and ')}, with those distances as rest lengths.`,
    joined(p).length === 2
      ? 'It has two links that are out of line, so it is as firm as the joints that hold it.'
      : 'Only one joint is within reach, so it would dangle.',
  ],
  sketch: {
    view: PAPER,
    draw: () => [
      grid(1, { axes: true }),
      JOINTS.map((joint, index) => [
        jointAt(joint, false, 0.18),
        label(joint, NAMES[index], { gap: 9 }),
      ]),
    ],
    solved: ({ p }) => [circle(p, REACH, { width: 1, dash: 'dotted' }), linksFrom(p), spot(p)],
  },
});

const easing = problem({
  generate: (random) => ({
    gap: 100 * randomInteger(random, 2, 6),
    share: randomItem(random, [0.1, 0.2, 0.3, 0.4]),
  }),
  prompt: ({ gap, share }) =>
    `A cursor is ${gap} pixels from its target, and closes ${share} of the gap in each frame. How far away is it after three frames?`,
  unit: 'px',
  answer: ({ gap, share }) => gap * (1 - easingShare(share, 3 / 60)),
  working: ({ gap, share }) => [
    `Each frame leaves ${num(1 - share)} of the gap: ${[1, 2, 3].map((frames) => num(gap * (1 - easingShare(share, frames / 60)))).join(', then ')}.`,
  ],
});

const stutter = problem({
  generate: (random) => ({
    share: randomItem(random, [0.4, 0.5, 0.6]),
    frames: randomInteger(random, 3, 4),
  }),
  prompt: ({ share, frames }) =>
    `A camera eases by ${share} a frame at 60 Hz. One slow frame lasts as long as ${frames} ordinary ones, so a programmer multiplies that fraction by ${frames}. What does the player see? What should the fraction have been?`,
  working: ({ share, frames }) => [
    `A fraction of ${num(share * frames)} is more than the whole gap, so the camera jumps past its target.`,
    `The right fraction is $1 − ${num(1 - share)}^${frames} = ${num(easingShare(share, frames / 60))}$. However long the frame, it never goes above 1.`,
  ],
});

export const worksheet = [bracing, howStrained, preview, easing, stutter];
