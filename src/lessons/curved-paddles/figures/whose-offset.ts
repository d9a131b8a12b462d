import { DT } from '../../../games/pong/court.ts';
import { arcPaddleOutline } from '../../../games/pong/paddle-picture.ts';
import {
  defineFigure,
  dimension,
  ghost,
  label,
  labelAlong,
  line,
  num,
  range,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { normalByCenterOffset } from '../../../physics/flawed/arc-bounce.ts';
import { arcCenter } from '../../../physics/geometry/arc.ts';
import { angleOf, toDegrees } from '../../../physics/math/trig.ts';
import { advance, vec } from '../../../physics/math/vector.ts';
import { degrees, GUIDE, PADDLE, SEE_THROUGH, shotAt } from '../bench.ts';
import { ballRecord, flightPicture, fly, hitsOn, launch } from '../flight.ts';

const OFFSET = 40;
const { contact, normal, leaving, out } = shotAt(OFFSET);
const hub = arcCenter(PADDLE);

export default defineFigure({
  title: 'The centre’s offset and the contact’s',
  view: { x: -190, y: -58, width: 440, height: 226, yUp: true },
  narrow: { x: -112, y: -58, width: 250, height: 226 },
  params: {
    radius: range(25, { label: 'Ball radius $r$', role: 'ball', min: 4, max: 30, step: 1 }),
    fix: toggle(false, { label: 'Use the contact', role: 'measure' }),
  },
  cases: {
    small: { params: { radius: 4, fix: false } },
    fixed: { params: { radius: 25, fix: true }, play: true },
  },
  simulation: {
    dt: DT,
    steps: 110,
    opening: 110,
    init({ radius }) {
      const touching = advance(contact, normal, radius);
      return launch(vec(touching.x + 88, touching.y), vec(-96, 0), radius);
    },
    step: (flight, { fix }) =>
      fly(flight, hitsOn(PADDLE), (ball, hit) =>
        reflect(ball.velocity, fix ? hit.normal : normalByCenterOffset(ball, PADDLE)),
      ),
  },
  measure: ({ radius }, { turns, ball }) => ({
    center: advance(contact, normal, radius),
    leaves: turns.length > 1 ? degrees(toDegrees(angleOf(ball.velocity))) : '–',
  }),
  draw: ({ center, radius, state }) => [
    line(hub, vec(60, 0), GUIDE),
    arcPaddleOutline(PADDLE, SEE_THROUGH),
    line(hub, contact, { role: 'surface', width: 1.5, term: 'R' }),
    ghost(center, radius),
    line(contact, center, { role: 'ball', term: 'r' }),
    line(center, advance(center, leaving, 135), {
      role: 'measure',
      dash: 'dashed',
      width: 1.5,
      term: 'right',
    }),
    line(contact, vec(hub.x, OFFSET), GUIDE),
    dimension(hub, vec(hub.x, OFFSET), { role: 'measure', term: 'y' }),
    dimension(vec(52, 0), vec(52, center.y), { role: 'ball', term: 'c' }),
    flightPicture(state),
    spot(hub, { role: 'surface', size: 4 }),
    spot(contact, { role: 'measure', size: 4, term: 'contact' }),
    spot(center, { role: 'ball', size: 4 }),
    radius > 14 &&
      labelAlong(contact, center, '$r$', { role: 'ball', term: 'r', awayFrom: vec(0, 0), gap: 3 }),
    label(vec(-56, 19), '$R$', { role: 'surface', term: 'R', side: vec(1, -1.5) }),
    label(vec(hub.x, OFFSET), `$y = ${OFFSET}$`, { role: 'measure', term: 'y', side: vec(1, 1) }),
    label(vec(52, center.y / 2), `$y_b = ${num(center.y, 1)}$`, {
      role: 'ball',
      term: 'c',
      side: 'right',
    }),
  ],
  readouts: ({ leaves }) => [
    { label: 'leaves at', value: leaves, role: 'velocity', term: 'path' },
    { label: 'should be', value: degrees(out), role: 'measure', term: 'right' },
  ],
  record: ({ state }) => ballRecord(state.ball),
  describe: ({ center, leaves }) =>
    `The contact’s offset is ${OFFSET} and the centre’s is ${num(center.y, 1)}. The ball should leave at ${degrees(out)}. Its angle after the bounce: ${leaves}.`,
});
