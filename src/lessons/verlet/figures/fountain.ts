import {
  countingClock,
  defineFigure,
  group,
  mix,
  num,
  point,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import { angleOf, fromAngle } from '../../../physics/math/trig.ts';
import {
  distance,
  dot,
  normalize,
  scale,
  subtract,
  vec,
  type Vec2,
} from '../../../physics/math/vector.ts';
import { orbitalPeriod } from '../../../physics/motion/star.ts';
import { verletOrbit } from '../orbits.ts';
import { remembered } from '../remembered.ts';
import { comet, sky, star, thinned } from '../space.ts';

const [PLANETS, FRAMES, STEPS_A_FRAME] = [24, 400, 3];
const STEPS = FRAMES * STEPS_A_FRAME;

const spray = remembered((position: Vec2, speed: number) => {
  // The same distance and speed mean the same energy, and so the same time for a lap.
  const dt = orbitalPeriod({ position, velocity: vec(speed, 0) }) / STEPS;
  const axis = normalize(position);
  const mirrored = (at: Vec2): Vec2 => subtract(scale(axis, 2 * dot(at, axis)), at);
  // Half of the fountain is the mirror image of the other half, so only one half is flown.
  return Array.from({ length: PLANETS / 2 }, (_, index) => {
    const turn = (index + 0.5) / PLANETS;
    const velocity = fromAngle(angleOf(position) + 2 * Math.PI * turn, speed);
    const flown = verletOrbit({ position, velocity }, dt, STEPS);
    const survives = flown.length > STEPS;
    const role = mix('velocity', 'ball', 2 * (1 - 2 * turn));
    const outline = thinned(flown, survives ? 0.06 : 0.025);
    const path: Vec2[] = [];
    for (let step = 0; step < flown.length - 1; step += STEPS_A_FRAME) path.push(flown[step]);
    path.push(flown[flown.length - 1]);
    return [
      { path, outline, role, survives },
      { path: path.map(mirrored), outline: outline.map(mirrored), role, survives },
    ];
  }).flat();
});

export default defineFigure({
  title: 'A fountain of planets',
  view: { x: -3.45, y: -1.5, width: 5.4, height: 3, yUp: true },
  narrow: { x: -2.45, y: -1.6, width: 3.4, height: 3.2, yUp: true },
  params: {
    from: point(-1.5, 0, {
      label: 'Launch point',
      role: 'ball',
      within: { x: -1.7, y: -0.7, width: 1.1, height: 1.4 },
      step: 0.01,
    }),
    speed: range(0.68, { label: 'Launch speed', role: 'velocity', min: 0.5, max: 0.8, step: 0.01 }),
  },
  simulation: {
    dt: 1 / 60,
    steps: FRAMES,
    opening: 70,
    autoplay: true,
    loop: true,
    init: () => ({ frame: 0 }),
    step(state) {
      state.frame += 1;
    },
    ...countingClock('step', STEPS_A_FRAME),
  },
  measure: ({ from, speed }) => ({ planets: spray(from, speed) }),
  draw: ({ from, planets, state: { frame } }, { pixel, narrow }) => [
    sky(pixel),
    group({ term: 'planets' }, [
      planets.map(({ outline, role, survives }) =>
        polyline(outline, { role, width: 1, opacity: survives ? 0.42 : 0.2 }),
      ),
      planets.map(({ path, role }) => comet(path, frame, 30, role, narrow ? 3.5 : 4.5)),
    ]),
    star(),
    spot(from, { role: 'ball', term: 'launch' }),
  ],
  record({ from, planets, state: { frame } }) {
    const flying = planets.filter(({ path }) => frame < path.length).map(({ path }) => path[frame]);
    return {
      'planets in flight': flying.length,
      'furthest from the launch point (units)': Math.max(
        0,
        ...flying.map((at) => distance(at, from)),
      ),
    };
  },
  describe: ({ planets, speed }) =>
    `${PLANETS} planets leave one point in all directions at speed ${num(speed)}. ` +
    `${planets.filter(({ survives }) => survives).length} swing round the star and come back together; the rest hit it.`,
});
