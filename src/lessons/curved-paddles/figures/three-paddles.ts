import {
  curve,
  defineFigure,
  label,
  plot,
  plotPanel,
  polygon,
  range,
  toPoints,
} from '../../../kit/index.ts';
import { paddleAngle } from '../../../physics/arcade/paddle-angle.ts';
import { toDegrees } from '../../../physics/math/trig.ts';
import { vec } from '../../../physics/math/vector.ts';
import { degrees, PADDLE, shotAt } from '../bench.ts';

const EDGE = 40;
const angled = (offset: number): number => toDegrees(paddleAngle(offset, 2 * EDGE));

export default defineFigure({
  title: 'Outgoing angle against offset, for three paddles',
  ...plotPanel(2, 1.05),
  params: {
    rise: range(25, {
      label: 'Rising at $α$',
      role: 'velocity',
      min: -60,
      max: 60,
      step: 1,
      unit: '°',
    }),
  },
  cases: { level: { params: { rise: 0 } }, steep: { params: { rise: 60 } } },
  draw({ rise }) {
    const flat = (offset: number): number =>
      shotAt(offset, rise, { ...PADDLE, arcRadius: Infinity }).out;
    const curved = (offset: number): number => shotAt(offset, rise).out;
    const [outer, inner] = rise < 0 ? (['below', 'above'] as const) : (['above', 'below'] as const);
    const place = rise < 0 ? -26 : 26;
    return plot(
      {
        x: { from: -EDGE, to: EDGE, label: 'offset' },
        y: {
          from: -120,
          to: 120,
          label: 'leaves at',
          ticks: [-90, -45, 0, 45, 90],
          format: (angle) => degrees(angle),
        },
      },
      [
        [-1, 1].map((side) =>
          polygon(
            toPoints([-EDGE, 90 * side, EDGE, 90 * side, EDGE, 120 * side, -EDGE, 120 * side]),
            { role: 'ball', width: 0, fill: 0.1, term: 'backwards' },
          ),
        ),
        curve(-EDGE, EDGE, flat, { role: 'muted', dash: 'dotted', width: 2.5, term: 'flat' }, 1),
        curve(-EDGE, EDGE, angled, { role: 'velocity', dash: 'dashed', term: 'angled' }, 1),
        curve(-EDGE, EDGE, curved, { role: 'surface', width: 3.5, term: 'curved' }),
        label(vec(-place, rise), 'flat', {
          role: 'muted',
          term: 'flat',
          side: outer,
        }),
        label(vec(-place, angled(-place)), 'angled', {
          role: 'velocity',
          term: 'angled',
          side: inner,
          gap: 12,
        }),
        label(vec(place * 0.7, curved(place * 0.7)), 'curved', {
          role: 'surface',
          term: 'curved',
          side: outer,
          gap: 12,
        }),
        [-105, 105].map((y) =>
          label(vec(-EDGE, y), 'backwards', { role: 'ball', side: 'right', size: 12, bare: true }),
        ),
      ],
    );
  },
  describe: ({ rise }) =>
    `A ball arriving at ${degrees(rise)} leaves a flat paddle at ${degrees(rise)}, an angled one between −45° and 45°, and a curved one between ${degrees(shotAt(-EDGE, rise).out)} and ${degrees(shotAt(EDGE, rise).out)}.`,
});
