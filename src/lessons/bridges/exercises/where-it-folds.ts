import { predictExercise } from '../../../exercises/types.ts';
import { jointAt } from '../../../games/bridge/draw-bridge.ts';
import { arrow, circle, label, pair, polyline, toPoints, wall } from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { relaxChain } from '../../../physics/links/chain.ts';
import { trussOf } from '../../../physics/links/truss.ts';
import {
  add,
  advance,
  distance,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';

interface Push {
  /** A pin, A, B and the other pin. */
  readonly rest: readonly Vec2[];
  readonly to: Vec2;
}

const SIDES = [
  [1, 2],
  [2, 3],
];

/** A is swung round its pin and held there, and the links find B. */
function pushed({ rest, to }: Push, progress: number): Vec2[] {
  const frame = trussOf(rest, SIDES, [0, 1, 3]);
  for (let pass = 1; pass <= 300; pass++) {
    const towards = pointAlong(rest[1], to, progress * Math.min(1, pass / 100));
    const direction = normalize(subtract(towards, rest[0]));
    frame.joints[1].position = advance(rest[0], direction, distance(rest[0], rest[1]));
    relaxChain(frame);
  }
  return frame.joints.map(({ position }) => position);
}

export default predictExercise({
  title: 'Where will it fold to?',
  prompt:
    'This shape has three rigid links and no diagonal. Joint $A$ is about to be swung to the tip of the arrow. Drag the ghost to where joint $B$ will end up.',
  view: { x: -7, y: -1, width: 20, height: 9, yUp: true },
  narrow: { x: -4, y: -1, width: 14, height: 9, yUp: true },
  setups: [
    { rest: toPoints([0, 0, -2, 3, 3, 5, 6, 0]), to: vec(3.2, 1.6) },
    { rest: toPoints([2, 0, 2, 3, 6, 6, 6, 0]), to: vec(-1, 0.3) },
    { rest: toPoints([6, 0, 8, 5, 4, 3, 1, 0]), to: vec(1.6, 3.1) },
  ] satisfies Push[],
  guess: () => ({ start: vec(-2.5, 6.5), radius: 0.35 }),
  truth: (setup) => pushed(setup, 1)[2],
  tolerance: 0.8,
  draw(setup, progress) {
    const { rest } = setup;
    const places = pushed(setup, progress);
    const faint = { role: 'measure', width: 1.25, dash: 'dashed', opacity: progress } as const;
    return [
      progress > 0 && [1, 3].map((end) => circle(places[end], distance(rest[end], rest[2]), faint)),
      wall(vec(-7, 0), vec(13, 0), vec(0, -1), 0.5, { role: 'muted' }),
      polyline(rest, { role: 'muted', width: 1, dash: 'dotted' }),
      polyline(places, { role: 'surface', width: 5 }),
      arrow(rest[1], pushed(setup, 1)[1], { role: 'normal', opacity: 1 - 0.7 * progress }),
      places.map((place, index) => jointAt(place, index % 3 === 0, 0.2)),
      label(places[1], '$A$', { gap: 12 }),
      label(places[2], '$B$', { gap: 12 }),
    ];
  },
  describe: (setup) =>
    `With y up, links run from a pin through A and B to another pin, at ${setup.rest.map((at) => pair(at)).join(', ')}. A will move to ${pair(pushed(setup, 1)[1], 1)}.`,
  mistakes: [
    {
      at: (setup) => add(setup.rest[2], subtract(pushed(setup, 1)[1], setup.rest[1])),
      message:
        'You moved $B$ just as $A$ moves. That works for a parallelogram, but here it would change the length of the link from $B$ to its pin.',
    },
    {
      at: ({ rest }) => rest[2],
      message: 'If $B$ stayed put, the link from $A$ to $B$ would have to change its length.',
    },
  ],
  hints: [
    '$B$ can only travel on a circle around its own pin.',
    'It must also stay as far from $A$ as it is now. Picture that circle around the arrow’s tip.',
  ],
  working: () => [
    '$B$ is on a circle around its pin, and on another around the new place of $A$. It slides along the first until it reaches a point where the two cross.',
  ],
});
