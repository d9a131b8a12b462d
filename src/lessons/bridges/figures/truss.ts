import { jointAt } from '../../../games/bridge/draw-bridge.ts';
import { defineFigure, fixed, line, range, toggle, wall } from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { newSpan, REST, runFrame } from '../span.ts';

export default defineFigure({
  title: 'A truss under its own weight',
  view: { x: -6, y: 40.5, width: 109, height: 40, yUp: true },
  narrow: { x: -4, y: 35, width: 105, height: 52 },
  params: {
    stiffness: range(0.7, {
      label: 'Stiffness $s$',
      role: 'surface',
      min: 0.1,
      max: 1,
      step: 0.05,
    }),
    diagonals: toggle(false, { label: 'Diagonals', role: 'measure', term: 'diagonal' }),
    shuffle: toggle(false, { label: 'Shuffle the links' }),
  },
  cases: {
    rigid: { params: { stiffness: 1, diagonals: false }, play: true },
    braced: { params: { stiffness: 0.7, diagonals: true }, play: true },
    shuffled: { params: { stiffness: 0.7, diagonals: false, shuffle: true }, play: true },
  },
  simulation: {
    dt: 1 / 60,
    steps: 120,
    opening: 12,
    init: ({ diagonals, shuffle }) => newSpan(diagonals, shuffle),
    step: (span, { stiffness }) => runFrame(span, stiffness),
  },
  draw: ({
    state: {
      truss: { joints, links },
    },
  }) => [
    wall(REST[0], REST[1], vec(-4, -1), 3, { role: 'muted' }),
    wall(REST[18], REST[19], vec(4, 1), 3, { role: 'muted' }),
    links.map(({ from, to }) =>
      line(REST[from], REST[to], { role: 'muted', width: 1, dash: 'dashed', term: 'rest' }),
    ),
    links.map(({ from, to }) =>
      line(joints[from].position, joints[to].position, {
        width: 3,
        ...(to - from === 3 ? { role: 'measure', term: 'diagonal' } : { role: 'surface' }),
      }),
    ),
    joints.map(({ position, inverseMass }) => jointAt(position, !inverseMass, 0.75)),
  ],
  readouts: ({ state: { sag, deepest } }) => [
    { label: 'sag', value: `${fixed(sag, 1)} px` },
    { label: 'deepest', value: `${fixed(deepest, 1)} px` },
  ],
  record: ({ state }) => ({ 'sag (px)': state.sag }),
  describe: ({ state, diagonals }) =>
    `${diagonals ? 'With' : 'Without'} diagonals, the truss has sagged by as much as ${fixed(state.deepest, 2)} pixels.`,
});
