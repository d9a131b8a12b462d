import { inParts } from '../../../kit/define/in-parts.ts';
import { worldJoints, worldLinks } from '../../../kit/draw/world-shapes.ts';
import { ball, defineFigure, line, num, rectangle, toggle, type Grip } from '../../../kit/index.ts';
import { closestPointOnBox } from '../../../physics/geometry/box.ts';
import { distance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { clothAt } from '../../../physics/scene/build.ts';
import { BasicWorld } from '../../../physics/world/basic-world.ts';
import { clothShapes } from '../cloth-shapes.ts';
import { atRest, DT, jointAt, pull, stepToy, takeHold, type Toy } from '../hand.ts';

const [COLUMNS, ROWS, SPACING] = [37, 19, 14];
const ROOM = { x: 0, y: 0, width: 820, height: 430 };
const [RAIL, GATHER] = [30, 0.92];
const MATERIAL = { compliance: 2e-5, breakingStrain: 0.3 };
const HEM = COLUMNS * (ROWS - 1);
const GRIPS = { left: HEM, middle: HEM + (COLUMNS - 1) / 2, right: HEM + COLUMNS - 1 };
/** How far round the hand the cloth is toughened. */
const PALM = 5 * SPACING;

interface Cloth extends Toy {
  torn: number;
}

function* hangCloth(): Generator<void, BasicWorld> {
  const corner = vec((ROOM.width - (COLUMNS - 1) * SPACING) / 2, RAIL);
  const { joints, links } = clothAt(
    corner,
    COLUMNS,
    ROWS,
    SPACING,
    { ...MATERIAL, length: SPACING },
    6,
  );
  // Hung from pegs a little too close together, it falls in swags.
  joints.forEach((joint, index) => {
    const fromPeg = Math.min((index % COLUMNS) % 6, 6 - ((index % COLUMNS) % 6));
    const across = ROOM.width / 2 + (joint.position.x - ROOM.width / 2) * GATHER;
    joint.position = vec(across, joint.position.y + [0, 8, 13, 15][fromPeg]);
  });
  // The rows by the pegs carry everything, so they are stitched more strongly.
  for (const link of links) if (link.from < 2 * COLUMNS) link.breakingStrain = 1;
  yield;
  const bounds = { width: ROOM.width, height: ROOM.height };
  return new BasicWorld({
    version: 1,
    gravity: vec(0, 900),
    damping: 0.8,
    substeps: 20,
    bounds,
    joints,
    links,
  });
}

const HUNG = inParts(hangCloth());

/** One joint would come away in the hand, so the links round it are made tougher while it is held. */
function toughenRound({ world, held }: Toy): void {
  const placeOf = (joint: number): Vec2 =>
    vec((joint % COLUMNS) * SPACING, Math.floor(joint / COLUMNS) * SPACING);
  const { count, columns } = world.table('links');
  for (let link = 0; link < count; link++) {
    const from = columns.from[link];
    const near = held === null ? 0 : Math.max(0, 1 - distance(placeOf(from), placeOf(held)) / PALM);
    const breakingStrain = (from < 2 * COLUMNS ? 1 : MATERIAL.breakingStrain) + 3 * near * near;
    if (breakingStrain !== columns.breakingStrain[link])
      world.set('links', link, { breakingStrain });
  }
}

const grip = (label: string, joint: number): Grip<object, Cloth> => ({
  label,
  role: 'ball',
  at: ({ world }) => jointAt(world, joint),
});

export default defineFigure({
  title: 'Cloth to pull and tear',
  view: { ...ROOM, height: ROOM.height + 22 },
  narrow: { x: 130, y: -10, width: 560, height: ROOM.height + 46 },
  params: { bare: toggle(false, { label: 'Show the links', role: 'surface', effect: 'view' }) },
  cases: { bare: { params: { bare: true } } },
  prepare: HUNG,
  simulation: {
    dt: DT,
    opening: 30,
    pointer: true,
    init: (): Cloth => ({ world: HUNG.result(), held: null, still: 0, torn: 0 }),
    step(toy, _params, input) {
      const before = toy.held;
      const target = takeHold(toy, input, GRIPS);
      if (toy.held !== before) toughenRound(toy);
      if (target) pull(toy, closestPointOnBox(target, ROOM), 900);
      stepToy(toy);
      toy.torn += toy.world.breaks.length;
    },
    done: (cloth: Cloth) => atRest(cloth),
    grips: {
      left: grip('Left corner', GRIPS.left),
      middle: grip('Middle of the hem', GRIPS.middle),
      right: grip('Right corner', GRIPS.right),
    },
  },
  draw: ({ bare, state: { world } }) => [
    rectangle(
      { x: -400, y: ROOM.height, width: 1620, height: 300 },
      { role: 'rock', fill: 0.45, width: 0 },
    ),
    line(vec(150, RAIL), vec(670, RAIL), { role: 'wood', thickness: 7 }),
    bare
      ? worldLinks(world, { fullStrain: MATERIAL.breakingStrain, width: 1.5, term: 'link' })
      : clothShapes(world, COLUMNS, SPACING),
    worldJoints(world, 0, 7),
    Object.values(GRIPS).map((joint) => ball(jointAt(world, joint), 5)),
  ],
  readouts: ({ state: { world, torn } }) => [
    { label: 'links', value: num(world.count('links')), role: 'surface' },
    { label: 'broken', value: num(torn) },
  ],
  record: ({ state: { world, torn } }) => ({
    'whole links': world.count('links'),
    'broken links': torn,
  }),
  describe: ({ state: { torn } }) =>
    `A checked cloth hangs from seven pegs. ${torn ? `It is torn, with ${torn} of its links broken.` : 'It is whole.'}`,
});
