import { DT, startCrossing, stepCrossing } from '../../../games/bridge/crossing.ts';
import { firstBreakMark, mannerOf, structure, traffic } from '../../../games/bridge/draw-bridge.ts';
import { LEVELS } from '../../../games/bridge/levels.ts';
import { zigzagBridge } from '../../../games/bridge/samples.ts';
import { hills, land, river, sky } from '../../../games/bridge/scenery.ts';
import { defineFigure, range } from '../../../kit/index.ts';

const LEVEL = LEVELS[1];

export default defineFigure({
  title: 'A lorry on a truss',
  view: { x: -95, y: -100, width: 390, height: 216 },
  narrow: { x: -20, y: -100, width: 240, height: 216 },
  params: {
    depth: range(25, { label: 'Depth', role: 'surface', min: 20, max: 55, step: 5, unit: 'px' }),
  },
  cases: { deep: { params: { depth: 45 }, play: true } },
  simulation: {
    dt: DT,
    steps: 260,
    opening: 115,
    init: ({ depth }) => startCrossing(zigzagBridge(depth)),
    step: stepCrossing,
  },
  measure: ({ depth }) => ({ design: zigzagBridge(depth) }),
  draw: ({ state, design }, { view, calm }) => [
    sky(view),
    hills(view),
    land(LEVEL, view),
    structure(state.world, design),
    traffic(state, LEVEL.load, calm),
    river(LEVEL, view, state.step * DT),
    firstBreakMark(state, design, state),
  ],
  record: ({ state }) => ({ 'links left': state.world.count('links') }),
  describe: ({ state: { firstBreak }, depth }) =>
    `The truss is ${depth} pixels deep. ` +
    (firstBreak
      ? `Its first link to break was ${mannerOf(firstBreak.strain)}.`
      : 'No link has broken.'),
});
