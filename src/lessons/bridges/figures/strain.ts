import { DT, placesIn, worldOf } from '../../../games/bridge/crossing.ts';
import { structure } from '../../../games/bridge/draw-bridge.ts';
import { zigzagBridge } from '../../../games/bridge/samples.ts';
import { strainStyle } from '../../../kit/draw/world-shapes.ts';
import { ball, defineFigure, label, line, percent, range } from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { vec } from '../../../physics/math/vector.ts';

const DESIGN = zigzagBridge(40);
const ROAD = [0, 3, 5, 7, 9, 1];
const HANG = 30;

const KEY = ['squeezed', '', 'at rest', '', 'stretched'].map((words, index) => {
  const x = 20 + 40 * index;
  return [
    line(vec(x - 16, -58), vec(x + 16, -58), strainStyle(index / 2 - 1, 3.2)),
    words ? label(vec(x, -59), words, { role: 'muted' }) : null,
  ];
});

export default defineFigure({
  title: 'A truss coloured by strain',
  view: { x: -40, y: -76, width: 280, height: 128 },
  narrow: { x: -14, y: -84, width: 228, height: 146 },
  params: {
    place: range(80, { label: 'The load', role: 'ball', min: 0, max: 200, step: 1 }),
    mass: range(60, { label: 'Mass', role: 'ball', term: 'load', min: 0, max: 80, step: 5 }),
  },
  handles: { place: { at: ({ place }) => vec(place, HANG), from: ({ x }) => x, reach: () => 12 } },
  cases: { end: { params: { place: 10, mass: 60 } }, middle: { params: { place: 100, mass: 60 } } },
  measure({ place, mass }) {
    const world = worldOf(DESIGN);
    // The two joints either side of the load share it, the nearer taking more.
    const bay = Math.min(4, Math.floor(place / 40));
    const share = place / 40 - bay;
    world.set('joints', ROAD[bay], { mass: 1 + mass * (1 - share) });
    world.set('joints', ROAD[bay + 1], { mass: 1 + mass * share });
    // Fine substeps, or the order of the links would make a central load look lopsided.
    world.configure({ damping: 1 - 1e-15, substeps: 40 });
    for (let step = 0; step < 25; step++) world.step(DT);
    const places = placesIn(world);
    const strains = DESIGN.links.map((_, link) => world.strain(link));
    return {
      world,
      hook: pointAlong(places[ROAD[bay]], places[ROAD[bay + 1]], share),
      tension: Math.max(...strains),
      compression: Math.min(...strains),
    };
  },
  draw: ({ world, hook, place, mass }) => [
    KEY,
    line(hook, vec(place, HANG), { role: 'muted' }),
    structure(world, DESIGN, 0.006),
    ball(vec(place, HANG), 3 + Math.sqrt(mass), { term: 'load' }),
  ],
  readouts: ({ tension, compression }) => [
    {
      label: 'most squeezed',
      value: percent(compression, 2),
      role: 'velocity',
      term: 'compression',
    },
    { label: 'most stretched', value: percent(tension, 2), role: 'normal', term: 'tension' },
  ],
  describe: ({ tension, compression }) =>
    `The strains run from ${percent(compression, 2)} to ${percent(tension, 2)}.`,
});
