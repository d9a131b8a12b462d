import {
  arrow,
  ball,
  defineFigure,
  ghost,
  label,
  labelAlong,
  line,
  num,
  pair,
  point,
  rectangle,
} from '../../../kit/index.ts';
import { bounceOffWalls } from '../../../physics/collision/walls.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { subtract, vec } from '../../../physics/math/vector.ts';
import { coast } from '../../../physics/motion/ball.ts';
import { RADIUS } from '../numbers.ts';
import { truePath } from './motion.ts';
import { CONTACT_LINE, fourWalls, MASONRY, trueTrack } from './scenery.ts';

const court = { width: 100, height: 60 };
const room = {
  x: RADIUS,
  y: RADIUS,
  width: court.width - 2 * RADIUS,
  height: court.height - 2 * RADIUS,
};
const middle = vec(court.width / 2, court.height / 2);
const start = vec(16, 22);

export default defineFigure({
  title: 'Four walls and a corner',
  view: { x: -44, y: -21, width: 188, height: 102 },
  narrow: { x: -27, y: -24, width: 154, height: 108 },
  params: {
    end: point(114, -11, {
      label: 'End of the step',
      role: 'ball',
      within: { x: -16, y: -12, width: 132, height: 84 },
      step: 1,
      keyStep: 2,
    }),
  },
  handles: { end: { reach: () => RADIUS } },
  cases: { floor: { params: { end: vec(74, 70) } }, corner: { params: { end: vec(114, -11) } } },
  measure: ({ end }) => {
    const thrown = { position: start, velocity: subtract(end, start), radius: RADIUS };
    const contact = vec(
      clamp(end.x, room.x, room.x + room.width),
      clamp(end.y, room.y, room.y + room.height),
    );
    return {
      overshoot: subtract(contact, end),
      folded: bounceOffWalls(coast(thrown, 1), court).position,
      track: truePath(thrown, 1, court),
    };
  },
  draw: ({ end, overshoot, folded, track }, { view, pixel }) => {
    const halfway = vec(folded.x, end.y);
    // The last arrow stops at the ball's edge, where its head can be seen.
    const rim = vec(
      folded.x,
      folded.y - Math.sign(overshoot.y) * Math.min(RADIUS, Math.abs(overshoot.y)),
    );
    const fold = { role: 'measure', term: 'overshoot' } as const;
    return [
      rectangle(view, MASONRY),
      rectangle({ x: 0, y: 0, ...court }, { role: 'panel', fill: 1, width: 0 }),
      fourWalls(court),
      rectangle(room, CONTACT_LINE),
      line(track[1], end, { role: 'muted', dash: 'dashed', width: 1.5 }),
      trueTrack(track),
      ghost(start, RADIUS),
      ghost(end, RADIUS, { role: 'ball', term: 'y' }),
      overshoot.x !== 0 && overshoot.y !== 0 && ghost(halfway, RADIUS),
      overshoot.x !== 0 && arrow(end, halfway, fold),
      overshoot.y !== 0 && arrow(halfway, rim, fold),
      ball(folded, RADIUS, { term: 'p' }),
      label(start, 'start', { role: 'muted', side: 'below', gap: RADIUS / pixel + 4 }),
      Math.abs(overshoot.x) > 8 &&
        labelAlong(end, halfway, 'fold $x$', { ...fold, awayFrom: middle }),
      Math.abs(overshoot.y) > 8 &&
        label(vec(folded.x, (end.y + 2 * folded.y) / 3), 'fold $y$', { ...fold, side: 'left' }),
    ];
  },
  readouts: ({ end, overshoot, folded }) => [
    { label: 'step ends at', value: pair(end), term: 'y' },
    { label: 'overshoot', value: pair(overshoot), role: 'measure', term: 'overshoot' },
    { label: 'folded to', value: pair(folded), role: 'ball', term: 'p' },
  ],
  describe: ({ overshoot, folded }) =>
    `The overshoot is ${num(overshoot.x)} in x and ${num(overshoot.y)} in y, so the ball belongs at ${pair(folded)}.`,
});
