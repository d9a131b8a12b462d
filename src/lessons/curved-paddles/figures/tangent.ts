import { arcPaddleOutline } from '../../../games/pong/paddle-picture.ts';
import {
  angleMark,
  arrow,
  ball,
  defineFigure,
  label,
  line,
  polygon,
  range,
  rightAngle,
  spot,
} from '../../../kit/index.ts';
import { fromAngle, toRadians } from '../../../physics/math/trig.ts';
import { advance, perpendicular, vec } from '../../../physics/math/vector.ts';
import { degrees, FORWARD, GUIDE, PADDLE, SEE_THROUGH, shotAt } from '../bench.ts';

const RADIUS = 8;

export default defineFigure({
  title: 'The flat paddle that the ball feels',
  view: { x: -105, y: -66, width: 330, height: 184, yUp: true },
  narrow: { x: -55, y: -76, width: 205, height: 196 },
  params: {
    offset: range(30, { label: 'Offset $y$', role: 'measure', min: -20, max: 45, step: 1 }),
  },
  handles: { offset: { at: ({ offset }) => shotAt(offset).contact, from: ({ y }) => y } },
  measure: ({ offset }) => shotAt(offset),
  draw({ contact, normal, leaving, offset, tilt }, { pixel }) {
    const center = advance(contact, normal, RADIUS);
    const along = perpendicular(normal);
    const ends = [-55, 55].map((reach) => advance(contact, along, reach));
    const tip = advance(center, normal, 75);
    const side = offset < 0 ? 'below' : 'above';
    return [
      arcPaddleOutline(PADDLE, SEE_THROUGH),
      polygon([...ends, advance(ends[1], normal, -10), advance(ends[0], normal, -10)], {
        ...GUIDE,
        role: 'surface',
        fill: 0.12,
        term: 'tangent',
      }),
      line(ends[0], ends[1], { role: 'surface', term: 'tangent' }),
      angleMark(center, FORWARD, normal, { role: 'normal', size: 52 / pixel, term: 'tilt' }),
      angleMark(center, normal, leaving, { role: 'normal', size: 46 / pixel, term: 'tilt' }),
      Math.abs(offset) >= 18 &&
        [0.5, 1.5].map((share) =>
          label(advance(center, fromAngle(toRadians(share * tilt)), 60), '$θ$', {
            role: 'normal',
            term: 'tilt',
            side: 'center',
            readout: share > 1,
          }),
        ),
      rightAngle(contact, along, normal),
      arrow(vec(140, center.y), advance(center, FORWARD, RADIUS + 2), {
        role: 'velocity',
        dash: 'dotted',
      }),
      arrow(center, advance(center, leaving, 78), { role: 'velocity', term: 'path' }),
      arrow(contact, tip, { role: 'normal', term: 'n' }),
      ball(center, RADIUS, { term: 'ball' }),
      spot(contact, { role: 'measure', term: 'contact', size: 4 }),
      label(tip, '$n$', { role: 'normal', term: 'n', side: Math.abs(offset) < 8 ? side : normal }),
      label(advance(center, leaving, 78), 'out', {
        role: 'velocity',
        side: Math.abs(offset) < 8 ? (offset < 0 ? 'above' : 'below') : 'right',
      }),
      label(vec(125, center.y), 'in', { role: 'velocity', side: offset < 0 ? 'above' : 'below' }),
      label(advance(ends[offset < 0 ? 1 : 0], along, offset < 0 ? -8 : 8), 'tangent', {
        role: 'surface',
        term: 'tangent',
        side: 'right',
        gap: 12,
      }),
    ];
  },
  readouts: ({ tilt, out }) => [
    { label: 'tilt $θ$', value: degrees(tilt), role: 'normal', term: 'tilt' },
    { label: 'leaves at', value: degrees(out), role: 'velocity', term: 'path' },
  ],
  describe: ({ tilt, out }) =>
    `The tangent is tilted by ${degrees(tilt)}, so a horizontal ball leaves at ${degrees(out)}.`,
});
