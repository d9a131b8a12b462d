import { arcPaddleOutline } from '../../../games/pong/paddle-picture.ts';
import {
  angleMark,
  arrow,
  circle,
  defineFigure,
  group,
  label,
  labelAlong,
  line,
  num,
  polygon,
  range,
  rightAngle,
  spot,
} from '../../../kit/index.ts';
import { arcCenter } from '../../../physics/geometry/arc.ts';
import { fromAngle, toRadians } from '../../../physics/math/trig.ts';
import { advance, vec, ZERO } from '../../../physics/math/vector.ts';
import { degrees, FORWARD, GUIDE, PADDLE, SEE_THROUGH, shotAt } from '../bench.ts';

const center = arcCenter(PADDLE);

export default defineFigure({
  title: 'The triangle that gives the tilt',
  view: { x: -175, y: -68, width: 290, height: 140, yUp: true },
  narrow: { x: -116, y: -68, width: 165, height: 140 },
  params: { offset: range(40, { label: 'Offset $y$', role: 'measure', min: 0, max: 50, step: 1 }) },
  handles: { offset: { at: ({ offset }) => shotAt(offset).contact, from: ({ y }) => y } },
  cases: { worked: { params: { offset: 20 } } },
  measure: ({ offset }) => shotAt(offset),
  draw({ contact, normal, offset, tilt }) {
    const [foot, twin] = [vec(contact.x, 0), vec(contact.x, -offset)];
    const tip = advance(contact, normal, 30);
    return [
      circle(center, PADDLE.arcRadius, GUIDE),
      arcPaddleOutline(PADDLE, SEE_THROUGH),
      polygon([center, foot, contact], { role: 'measure', fill: 0.1, width: 0, term: 'triangle' }),
      line(center, ZERO, GUIDE),
      line(center, twin, GUIDE),
      line(contact, advance(contact, FORWARD, 34), GUIDE),
      group(
        { term: 'tilt' },
        [center, contact].map((at) => angleMark(at, FORWARD, normal, { role: 'normal', size: 52 })),
      ),
      offset > 5 && rightAngle(foot, vec(-1, 0), vec(0, 1)),
      line(center, contact, { role: 'surface', width: 2.5, term: 'R' }),
      line(twin, contact, { role: 'measure', width: 1.5, term: 'L' }),
      line(foot, contact, { role: 'measure', width: 4, term: 'y' }),
      arrow(contact, tip, { role: 'normal', term: 'n' }),
      arrow(vec(-100, 36), vec(-100, 54), { role: 'muted', width: 1.5 }),
      label(vec(-100, 48), '$y$ is up', { role: 'muted', side: 'right', gap: 10 }),
      spot(center, { role: 'surface', size: 4 }),
      [contact, twin].map((at) => spot(at, { role: 'measure', size: 4, term: 'contact' })),
      labelAlong(center, contact, '$R$', { role: 'surface', term: 'R', awayFrom: vec(0, -50) }),
      label(vec(contact.x, offset / 2), '$y$', { role: 'measure', term: 'y', side: 'left' }),
      label(twin, '$L = 2y$', { role: 'measure', term: 'L', side: vec(1, -0.4), gap: 12 }),
      label(advance(center, fromAngle(toRadians(tilt / 2)), 29), '$θ$', {
        role: 'normal',
        term: 'tilt',
        side: offset > 18 ? 'center' : 'below',
      }),
      label(tip, '$n$', { role: 'normal', term: 'n', side: normal }),
    ];
  },
  values: ({ offset, tilt }) => ({ y: num(offset), tilt: num(tilt, 1) }),
  describe: ({ offset, tilt }) =>
    `At an offset of ${offset} the chord is ${2 * offset} long, and the tilt is ${degrees(tilt)}.`,
});
