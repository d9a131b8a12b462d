// The home page's toy: balls pour down two bands, over pegs, and into a hammock.
import { worldBalls, worldJoints } from '../../kit/draw/world-shapes.ts';
import {
  band,
  count,
  defineFigure,
  mix,
  peg,
  point,
  polygon,
  polyline,
  toPoints,
  type Values,
} from '../../kit/index.ts';
import { randomBetween } from '../../physics/math/random.ts';
import { vec } from '../../physics/math/vector.ts';
import { ropeBetween } from '../../physics/scene/build.ts';
import { BasicWorld } from '../../physics/world/basic-world.ts';

const DT = 1 / 60;
const STEPS_BETWEEN_BALLS = 22;
const MOST_BALLS = 34;
const SPOUT = vec(-215, -20);
const PEGS = [vec(-20, 215), vec(40, 232), vec(-78, 238)];
const SHADES = ['ball', mix('ball', 'shine', 0.3), mix('ball', 'wood', 0.45)] as const;
/** It pours for this many steps after it is disturbed, and then lets the page rest. */
const POURING = 1500;
const SETTLING = 420;

const pegAt = (x: number, y: number, label: string): ReturnType<typeof point> =>
  point(x, y, { label, role: 'surface', effect: 'live' });
const params = {
  a: pegAt(-245, 58, 'Upper band’s left peg'),
  b: pegAt(-50, 104, 'Upper band’s right peg'),
  c: pegAt(70, 176, 'Lower band’s left peg'),
  d: pegAt(235, 92, 'Lower band’s right peg'),
};

function bandsOf({
  a,
  b,
  c,
  d,
}: Values<typeof params>): { a: typeof a; b: typeof b; radius: number }[] {
  return [
    { a, b, radius: 3 },
    { a: c, b: d, radius: 3 },
  ];
}

export default defineFigure({
  title: 'Balls, bands, pegs and a hammock',
  view: { x: -370, y: 0, width: 740, height: 385 },
  narrow: { x: -275, y: -10, width: 550, height: 440 },
  params,
  simulation: {
    dt: DT,
    opening: 440,
    autoplay: true,
    init(values, seed) {
      const hammock = ropeBetween(vec(-150, 300), vec(120, 300), 18, {
        length: 15.5,
        compliance: 0.00006,
      });
      hammock.joints[18].pinned = true;
      const pegs = PEGS.map((position) => ({ position, radius: 7 }));
      const world = new BasicWorld({
        version: 1,
        gravity: vec(0, 620),
        damping: 0.12,
        segments: bandsOf(values),
        pegs,
        ...hammock,
      });
      return {
        world,
        random: { seed },
        steps: 0,
        lastDisturbed: 0,
        bands: JSON.stringify(bandsOf(values)),
      };
    },
    step(state, values, { grips }) {
      const { world, random } = state;
      if (grips.hammock || state.steps >= state.lastDisturbed + POURING + SETTLING)
        state.lastDisturbed = state.steps;
      if (state.bands !== JSON.stringify(bandsOf(values))) {
        bandsOf(values).forEach((segment, index) => world.set('segments', index, segment));
        state.bands = JSON.stringify(bandsOf(values));
        state.lastDisturbed = state.steps;
      }
      if (grips.hammock) world.drag('joints', 18, grips.hammock);
      else world.release();
      if (
        state.steps++ % STEPS_BETWEEN_BALLS === 0 &&
        state.steps < state.lastDisturbed + POURING
      ) {
        const ball = {
          position: SPOUT,
          velocity: vec(randomBetween(random, 10, 90), 0),
          radius: randomBetween(random, 9, 16),
          mass: 2,
          restitution: 0.72,
        };
        const fallen = Array.from(
          { length: world.count('balls') },
          (_, index) => world.get('balls', index).position.y,
        ).findIndex((y) => y > 480);
        // Each ball keeps its index, and so its colour, as it comes round again.
        if (fallen >= 0) world.set('balls', fallen, ball);
        else if (world.count('balls') < MOST_BALLS) world.add('balls', ball);
      }
      world.step(DT);
    },
    done: ({ steps, lastDisturbed }) => steps >= lastDisturbed + POURING + SETTLING,
    grips: {
      hammock: {
        label: 'End of the hammock',
        role: 'surface',
        at: ({ world }) => world.get('joints', 18).position,
      },
    },
  },
  draw({ a, b, c, d, state: { world } }) {
    const rope = toPoints([...world.positions('joints')]);
    return [
      polygon(rope, { role: 'surface', fill: 0.07, width: 0 }),
      polyline(rope, { role: 'surface', width: 2.5 }),
      worldJoints(world, 0, 7),
      band(a, b, { thickness: 6 }),
      band(c, d, { thickness: 6 }),
      [a, b, c, d, ...PEGS].map((at) => peg(at, 7)),
      SHADES.map((role, turn) =>
        worldBalls(world, { role }, (index) => index % SHADES.length === turn),
      ),
    ];
  },
  record: ({ state: { world } }) => ({
    balls: world.count('balls'),
    'x of the hammock’s middle (px)': world.get('joints', 9).position.x,
    'y of the hammock’s middle (px)': world.get('joints', 9).position.y,
  }),
  describe: ({ state: { world } }) =>
    `${count(world.count('balls'), 'ball')} pour down two rubber bands, through some pegs and into a rope hammock.`,
});
