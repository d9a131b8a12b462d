import { arcPaddleOutline } from '../../../games/pong/paddle-picture.ts';
import {
  angleMark,
  arrow,
  defineFigure,
  label,
  line,
  num,
  operand,
  range,
  spot,
} from '../../../kit/index.ts';
import { angleOf, toDegrees } from '../../../physics/math/trig.ts';
import { advance, perpendicular, subtract, vec } from '../../../physics/math/vector.ts';
import { degrees, FORWARD, GUIDE, PADDLE, SEE_THROUGH, shotAt } from '../bench.ts';

const REACH = 68;

export default defineFigure({
  title: 'The incoming angle counts too',
  view: { x: -154, y: -90, width: 368, height: 204, yUp: true },
  narrow: { x: -48, y: -90, width: 172, height: 204 },
  params: {
    offset: range(20, { label: 'Offset $y$', role: 'measure', min: -25, max: 40, step: 1 }),
    rise: range(50, {
      label: 'Rising at $α$',
      role: 'velocity',
      min: -60,
      max: 60,
      step: 0.001,
      format: (angle) => degrees(angle),
    }),
  },
  handles: {
    offset: { at: ({ offset }) => shotAt(offset).contact, from: ({ y }) => y },
    rise: {
      at: ({ offset, rise }) =>
        advance(shotAt(offset).contact, shotAt(offset, rise).arriving, -REACH),
      from: (to, { offset }) => -toDegrees(angleOf(subtract(to, shotAt(offset).contact))),
    },
  },
  cases: {
    level: { label: 'Horizontal', params: { offset: 20, rise: 0 } },
    flatter: { label: 'Flatter', params: { offset: -20, rise: 50 } },
    retraced: { label: 'Retraced', params: { offset: -20, rise: 11.537 } },
    steeper: { label: 'Steeper', params: { offset: 20, rise: 50 } },
    backwards: { label: 'Backwards', params: { offset: 35, rise: 55 } },
  },
  measure: ({ offset, rise }) => shotAt(offset, rise),
  draw({ contact, normal, arriving, leaving, out, rise, tilt }, { pixel }) {
    const [start, end] = [advance(contact, arriving, -REACH), advance(contact, leaving, REACH)];
    const along = perpendicular(normal);
    const role = leaving.x < 0 ? 'ball' : 'velocity';
    return [
      arcPaddleOutline(PADDLE, SEE_THROUGH),
      line(advance(contact, along, -60), advance(contact, along, 60), {
        ...GUIDE,
        role: 'surface',
        term: 'tangent',
      }),
      line(contact, advance(contact, FORWARD, 52), GUIDE),
      angleMark(contact, FORWARD, subtract(start, contact), {
        role: 'velocity',
        dash: 'dotted',
        size: 24 / pixel,
        term: 'rise',
      }),
      angleMark(contact, FORWARD, leaving, { role, size: 24 / pixel, term: 'out' }),
      angleMark(contact, FORWARD, normal, { role: 'normal', size: 42 / pixel, term: 'tilt' }),
      arrow(contact, advance(contact, normal, 56), { role: 'normal', term: 'n' }),
      arrow(start, advance(contact, arriving, -6), {
        role: 'velocity',
        dash: 'dotted',
        term: 'rise',
      }),
      arrow(contact, end, { role, term: 'out' }),
      spot(start, { role: 'ball', size: 8 }),
      spot(contact, { role: 'measure', size: 4, term: 'contact' }),
      label(advance(contact, normal, 56), `$θ$ = ${degrees(tilt)}`, {
        role: 'normal',
        term: 'tilt',
        side: vec(1, tilt < 0 ? -0.4 : 0.4),
      }),
      label(start, `$α$ = ${degrees(rise)}`, {
        role: 'velocity',
        term: 'rise',
        side: 'right',
        gap: 18,
      }),
      label(end, `$β$ = ${degrees(out)}`, {
        role,
        term: 'out',
        side: Math.abs(out) < 40 ? 'above' : 'right',
        gap: 12,
        readout: true,
      }),
    ];
  },
  values: ({ rise, tilt, out }) => ({
    rise: num(rise, 1),
    twice: operand(2 * tilt, 1),
    out: num(out, 1),
  }),
  describe: ({ offset, rise, out }) =>
    `A ball ${rise < 0 ? 'falling' : 'rising'} at ${degrees(Math.abs(rise))} touches at an offset of ${num(offset)}, and leaves at ${degrees(out)}.`,
});
