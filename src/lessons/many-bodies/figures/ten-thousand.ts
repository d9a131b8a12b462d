import {
  ball,
  choice,
  defineFigure,
  discs,
  mix,
  num,
  rectangle,
  type Drawing,
  type Paint,
} from '../../../kit/index.ts';
import { clamp } from '../../../physics/scalar.ts';
import { gasIn } from '../../../physics/scene/build.ts';
import { sin } from '../../../physics/trig.ts';
import { advance, distance, normalize, subtract, vec, type Vec2 } from '../../../physics/vector.ts';
import { World } from '../../../physics/world/world.ts';

const TANK = { width: 800, height: 480 };
const [DT, RADIUS, SPOON_RADIUS] = [1 / 60, 2.4, 34];
/** The big ball comes after the small ones, and makes the number up to ten thousand. */
const SPOON = 9_999;
const [FASTEST_BY_HAND, FASTEST_ALONE] = [400, 170];
const STRIPE = TANK.height / 6;
const PALE = mix('water', 'surface', 0.2);
const STRIPE_PAINTS = ['ball', PALE] as const;
const SPEED_PAINTS = [PALE, mix('water', 'ball', 0.4), mix('water', 'ball', 0.7), 'ball'] as const;
const SPEED_BAND = 20;

/** The figure of eight that the big ball follows when it is left alone. */
function wander(time: number): Vec2 {
  return vec(TANK.width / 2 + 270 * sin(0.36 * time), TANK.height / 2 + 150 * sin(0.72 * time));
}

function spoonIn({ state }: World): Vec2 {
  return vec(state.balls.columns.x[SPOON], state.balls.columns.y[SPOON]);
}

function fillTank(): { world: World; stripes: Uint8Array; time: number } {
  const spoon = { position: wander(0), radius: SPOON_RADIUS, mass: 1e6 };
  // 130 columns by 78 rows leaves enough to spare for the big ball's hole.
  const clear = gasIn(TANK, 130 * 78, RADIUS, 25).filter(
    ({ position }) => distance(position, spoon.position) > SPOON_RADIUS + RADIUS,
  );
  const small = Array.from(
    { length: SPOON },
    (_, i) => clear[Math.floor((i * clear.length) / SPOON)],
  );
  return {
    world: new World({
      version: 1,
      bounds: TANK,
      damping: 0.25,
      substeps: 4,
      balls: [...small, spoon],
    }),
    stripes: Uint8Array.from(small, ({ position }) => Math.floor(position.y / STRIPE) % 2),
    time: 0,
  };
}

/** The small balls, in one batch for each paint. */
function crowd(
  { state }: World,
  paints: readonly Paint[],
  paintOf: (i: number) => number,
): Drawing {
  const { x, y } = state.balls.columns;
  const batches = paints.map((): number[] => []);
  for (let i = 0; i < SPOON; i++) batches[paintOf(i)].push(x[i], y[i], RADIUS);
  return batches.map((data, index) => discs(data, { role: paints[index] }));
}

export default defineFigure({
  title: 'Ten thousand balls',
  view: { x: -6, y: -6, width: TANK.width + 12, height: TANK.height + 12 },
  params: {
    colour: choice('stripes', {
      label: 'Colour by',
      options: { stripes: 'starting place', speed: 'speed' },
      effect: 'view',
    }),
  },
  cases: { speed: { params: { colour: 'speed' } } },
  simulation: {
    dt: DT,
    autoplay: true,
    smooth: false,
    init: fillTank,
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
  draw({ colour, state: { world, stripes } }) {
    const { vx, vy } = world.state.balls.columns;
    const band = (i: number): number =>
      Math.min(
        SPEED_PAINTS.length - 1,
        Math.floor(Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]) / SPEED_BAND),
      );
    return [
      colour === 'speed'
        ? crowd(world, SPEED_PAINTS, band)
        : crowd(world, STRIPE_PAINTS, (i) => stripes[i]),
      rectangle({ x: 0, y: 0, ...TANK }, { role: 'surface' }),
      ball(spoonIn(world), SPOON_RADIUS, { role: 'surface', term: 'spoon' }),
    ];
  },
  readouts: ({ state: { world } }) => [
    { label: 'balls', value: num(world.count('balls')), role: 'ball' },
    { label: 'hits this step', value: num(world.state.hits.count), role: 'normal' },
  ],
  describe: ({ state: { time } }) =>
    `A tank holds ten thousand balls, which began in six stripes. One big ball has been stirring them for ${num(time, 0)} seconds.`,
});
