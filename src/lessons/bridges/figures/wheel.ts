import { jointAt } from '../../../games/bridge/draw-bridge.ts';
import { arrow, ball, defineFigure, label, line, percent, range } from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';

const [ROAD, RADIUS, FULL_ARROW] = [100, 9, 32];

export default defineFigure({
  title: 'One wheel on one link',
  view: { x: -45, y: -30, width: 190, height: 78 },
  narrow: { x: -20, y: -32, width: 140, height: 84 },
  params: {
    t: range(0.25, { label: 'Place $t$', role: 'ball', min: 0, max: 1, step: 0.05 }),
  },
  handles: {
    t: {
      at: ({ t }) => vec(ROAD * t, -RADIUS - 2),
      from: ({ x }) => x / ROAD,
      reach: () => RADIUS,
    },
  },
  cases: { middle: { params: { t: 0.5 } }, end: { params: { t: 1 } } },
  measure: ({ t }) => ({ loads: [1 - t, t] }),
  draw: ({ t, loads }) => [
    line(vec(0, 0), vec(ROAD, 0), { role: 'surface', thickness: 3 }),
    ball(vec(ROAD * t, -RADIUS - 2), RADIUS, { term: 'wheel' }),
    loads.map((load, end) => {
      const [joint, tip] = [vec(ROAD * end, 0), vec(ROAD * end, 3 + FULL_ARROW * load)];
      return [
        load > 0 && arrow(joint, tip, { role: 'normal', term: 'carried' }),
        jointAt(joint, false, 2.6),
        label(joint, end ? '$b$' : '$a$', { side: end ? 'right' : 'left', gap: 16 }),
        label(tip, percent(load), { role: 'normal', side: 'below', bold: true, readout: true }),
      ];
    }),
  ],
  describe: ({ loads }) =>
    `Joint a carries ${percent(loads[0])} of the wheel’s weight, and joint b carries ${percent(loads[1])}.`,
});
