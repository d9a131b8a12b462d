import { worldLinks } from '../../../kit/draw/world-shapes.ts';
import { ball, circle, defineFigure, line, num, peg, toggle } from '../../../kit/index.ts';
import { vec, ZERO } from '../../../physics/math/vector.ts';
import { atRest, DT, jointAt, pull, stepToy, takeHold, towards, type Toy } from '../hand.ts';
import { ropeShapes } from '../rope-shapes.ts';
import { PIECE, PIECES, ROPE, swingingRope } from '../swinging-rope.ts';

export default defineFigure({
  title: 'A rope to swing',
  view: { x: -410, y: -35, width: 820, height: 425 },
  narrow: { x: -310, y: -50, width: 620, height: 460 },
  params: {
    bare: toggle(false, { label: 'Show what it is made of', role: 'surface', effect: 'view' }),
    damped: toggle(true, { label: 'Damping', role: 'velocity', effect: 'live' }),
  },
  cases: { bare: { params: { bare: true } }, undamped: { params: { damped: false }, play: true } },
  simulation: {
    dt: DT,
    autoplay: true,
    pointer: true,
    init: (): Toy => ({ world: swingingRope(), held: null, still: 0 }),
    step(toy, { damped }, input) {
      const damping = damped ? ROPE.damping : 0;
      if (damping !== toy.world.settings.damping) toy.world.configure({ damping });
      const target = takeHold(toy, input, { end: PIECES });
      // The hand stops where the rope runs out.
      if (target) pull(toy, towards(ZERO, target, (toy.held ?? 0) * PIECE), 2400);
      stepToy(toy);
    },
    done: atRest,
    grips: {
      end: { label: 'End of the rope', role: 'ball', at: ({ world }) => jointAt(world, PIECES) },
    },
  },
  measure: (_params, { world }) => ({
    joints: Array.from({ length: PIECES + 1 }, (_, joint) => jointAt(world, joint)),
  }),
  draw: ({ bare, joints, state: { world } }) => [
    circle(ZERO, PIECES * PIECE, {
      role: 'muted',
      width: 1.25,
      dash: 'dashed',
      fill: 0.05,
      opacity: 0.6,
    }),
    line(vec(-420, 0), vec(420, 0), { role: 'wood', thickness: 12 }),
    bare
      ? [
          worldLinks(world, { width: 2.5, term: 'link' }),
          joints.map((at) => ball(at, 3.4, { term: 'joint' })),
          peg(ZERO, 11),
        ]
      : [ropeShapes(joints, 10), peg(ZERO, 11), ball(joints[PIECES], 11)],
  ],
  record: ({ joints }) => ({ 'end x (px)': joints[PIECES].x, 'end y (px)': joints[PIECES].y }),
  describe: ({ joints }) =>
    `A rope of ${PIECES} links hangs from a peg. Its end is ${num(joints[PIECES].x, 0)} pixels across from the peg and ${num(joints[PIECES].y, 0)} down.`,
});
