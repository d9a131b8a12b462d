import { inParts } from '../../../kit/define/in-parts.ts';
import {
  ball,
  choice,
  defineFigure,
  discs,
  mix,
  num,
  panel,
  rectangle,
  strokes,
  type Box,
  type Drawing,
  type Paint,
} from '../../../kit/index.ts';
import { grow } from '../../../kit/render/layout.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { sin } from '../../../physics/math/trig.ts';
import {
  advance,
  distance,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { gasIn } from '../../../physics/scene/build.ts';
import { BasicWorld } from '../../../physics/world/basic-world.ts';

const TANK = { width: 650, height: 590 };
/** The balls start in ranks, with enough to spare for the big ball's hole. */
const [COLUMNS, ROWS] = [106, 96];
const CLOSE_UP = {
  view: { x: 450, y: 340, width: 42, height: 112 },
  narrow: { x: 420, y: 378, width: 102, height: 30 },
};
const [DT, RADIUS, SPOON_RADIUS] = [1 / 60, 1.75, 34];
/** The big ball comes after the small ones, and makes the number up to ten thousand. */
const SPOON = 9_999;
const [FASTEST_BY_HAND, FASTEST_ALONE] = [300, 170];
const STRIPE = TANK.height / 6;
const PALE = mix('water', 'surface', 0.2);
const STRIPE_PAINTS = ['ball', PALE] as const;
const SPEED_PAINTS = [
  mix('panel', 'water', 0.8),
  PALE,
  mix('wood', 'velocity', 0.4),
  'velocity',
] as const;
const SPEED_BAND = 20;
const BALLS_AT_A_TIME = 500;

/** The figure of eight that the big ball follows when it is left alone. */
function wander(time: number): Vec2 {
  return vec(TANK.width / 2 + 220 * sin(0.4 * time), TANK.height / 2 + 170 * sin(0.8 * time));
}

const BIG_BALL = { position: wander(0), radius: SPOON_RADIUS, mass: 1e6 };

function spoonIn(world: BasicWorld): Vec2 {
  const { x, y } = world.table('balls').columns;
  return vec(x[SPOON], y[SPOON]);
}

interface Tank {
  readonly world: BasicWorld;
  readonly stripes: Uint8Array;
  time: number;
}

/** Steps a copy, so that the engine is compiled by the time that it has ten thousand to move. */
function* rehearse(world: BasicWorld): Generator<void> {
  yield;
  const copy = world.clone();
  copy.drag('balls', copy.add('balls', BIG_BALL), wander(DT));
  copy.step(DT);
  yield;
}

function* fillTank(): Generator<void, Tank> {
  const gas = gasIn(TANK, COLUMNS * ROWS, RADIUS, 25);
  yield;
  const clear = gas.filter(
    ({ position }) => distance(position, BIG_BALL.position) > SPOON_RADIUS + RADIUS,
  );
  const world = new BasicWorld({ version: 1, bounds: TANK, damping: 0.5, substeps: 3 });
  const stripes = new Uint8Array(SPOON);
  for (let i = 0; i < SPOON; i++) {
    if (i % BALLS_AT_A_TIME === 0) yield* rehearse(world);
    const small = clear[Math.floor((i * clear.length) / SPOON)];
    world.add('balls', small);
    stripes[i] = Math.floor(small.position.y / STRIPE) % 2;
  }
  world.add('balls', BIG_BALL);
  return { world, stripes, time: 0 };
}

const FULL_TANK = inParts(fillTank());

/** The starting ranks as rows cut by gaps: two hundred lines make a far lighter still than the balls. */
function ranks(): Drawing {
  const [across, down] = [TANK.width / COLUMNS, TANK.height / ROWS];
  const rows = STRIPE_PAINTS.map((): number[] => []);
  for (let y = down / 2; y < TANK.height; y += down)
    rows[Math.floor(y / STRIPE) % 2].push(across / 2, y, TANK.width - across / 2, y);
  const gaps: number[] = [];
  for (let i = 1; i < COLUMNS; i++) gaps.push(i * across, 0, i * across, TANK.height);
  return [
    rows.map((data, index) =>
      strokes(data, { role: STRIPE_PAINTS[index], thickness: 1.8 * RADIUS }),
    ),
    strokes(gaps, { role: 'panel', thickness: across - 1.8 * RADIUS }),
  ];
}

/** The small balls that show in a box, in one batch for each paint. */
function crowd(
  world: BasicWorld,
  paints: readonly Paint[],
  paintOf: (i: number) => number,
  box: Box,
): Drawing {
  const { x, y } = world.table('balls').columns;
  // No more than this many fit, even squeezed.
  const most = Math.min(SPOON, Math.ceil((box.width * box.height) / (RADIUS * RADIUS)));
  const batches = paints.map(() => new Float32Array(3 * most));
  const used = new Int32Array(paints.length);
  const [left, top] = [box.x - RADIUS, box.y - RADIUS];
  const [right, bottom] = [box.x + box.width + RADIUS, box.y + box.height + RADIUS];
  for (let i = 0; i < SPOON; i++) {
    if (x[i] <= left || x[i] >= right || y[i] <= top || y[i] >= bottom) continue;
    const paint = paintOf(i);
    const batch = batches[paint];
    batch[used[paint]++] = x[i];
    batch[used[paint]++] = y[i];
    batch[used[paint]++] = RADIUS;
  }
  return batches.map((data, index) =>
    discs(data.subarray(0, used[index]), { role: paints[index] }),
  );
}

export default defineFigure({
  title: 'Ten thousand balls',
  panels: {
    tank: { view: { x: -6, y: -6, width: TANK.width + 12, height: TANK.height + 12 } },
    closeUp: CLOSE_UP,
  },
  params: {
    colour: choice('stripes', {
      label: 'Colour by',
      options: { stripes: 'starting place', speed: 'speed' },
      effect: 'view',
    }),
  },
  cases: { speed: { params: { colour: 'speed' } } },
  prepare: FULL_TANK,
  simulation: {
    dt: DT,
    autoplay: true,
    smooth: false,
    init: FULL_TANK.result,
    grips: { spoon: { label: 'Big ball', role: 'ink', at: ({ world }) => spoonIn(world) } },
    step(state, _params, { grips }) {
      state.time += DT;
      const wish = grips.spoon ?? wander(state.time);
      const to = vec(
        clamp(wish.x, SPOON_RADIUS, TANK.width - SPOON_RADIUS),
        clamp(wish.y, SPOON_RADIUS, TANK.height - SPOON_RADIUS),
      );
      // A pointer can cross the tank in one step, and a ball that kept up would blast it apart.
      const from = spoonIn(state.world);
      const move = Math.min(
        distance(from, to),
        (grips.spoon ? FASTEST_BY_HAND : FASTEST_ALONE) * DT,
      );
      state.world.drag('balls', SPOON, advance(from, normalize(subtract(to, from)), move));
      state.world.step(DT);
    },
  },
  draw({ colour, state: { world, stripes, time } }, { narrow }) {
    const { vx, vy } = world.table('balls').columns;
    const band = (i: number): number =>
      Math.min(
        SPEED_PAINTS.length - 1,
        Math.floor(Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]) / SPEED_BAND),
      );
    const ballsIn = (box: Box): Drawing =>
      colour === 'speed'
        ? crowd(world, SPEED_PAINTS, band, box)
        : crowd(world, STRIPE_PAINTS, (i) => stripes[i], box);
    const [tank, closeUp] = [{ x: 0, y: 0, ...TANK }, narrow ? CLOSE_UP.narrow : CLOSE_UP.view];
    const spoon = ball(spoonIn(world), SPOON_RADIUS, { role: 'surface', term: 'spoon' });
    return [
      panel('tank', [
        time === 0 && colour === 'stripes' ? ranks() : ballsIn(tank),
        rectangle(tank, { role: 'surface' }),
        spoon,
        rectangle(closeUp, { width: 1.5, term: 'window' }),
      ]),
      panel('closeUp', [
        ballsIn(closeUp),
        spoon,
        rectangle(closeUp, { role: 'panel', thickness: 1.6 }),
        rectangle(grow(closeUp, -0.8), { width: 1.5, term: 'window' }),
      ]),
    ];
  },
  readouts: ({ state: { world } }) => [
    { label: 'balls', value: num(world.count('balls')), role: 'ball' },
    { label: 'hits this step', value: num(world.table('hits').count), role: 'normal' },
  ],
  record: ({ state: { world } }) => ({
    'hits (per step)': world.table('hits').count,
    'big ball x (px)': spoonIn(world).x,
    'big ball y (px)': spoonIn(world).y,
  }),
  describe: ({ state: { time } }) =>
    `A tank holds ten thousand balls, which began in six stripes. One big ball has been stirring them for ${num(time, 0)} seconds.`,
});
