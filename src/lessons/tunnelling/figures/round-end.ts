import {
  arrow,
  ball,
  circle,
  defineFigure,
  dimension,
  fixed,
  label,
  labelAlong,
  line,
  num,
  pair,
  panel,
  polygon,
  range,
  rectangle,
  rightAngle,
  spot,
} from '../../../kit/index.ts';
import { sweepPeg } from '../../../physics/collision/sweep.ts';
import { footOnLine } from '../../../physics/geometry/line.ts';
import { add, advance, distance, subtract, vec } from '../../../physics/math/vector.ts';
import { GLANCING_START, MOTION, POST, RADIUS } from '../setting.ts';
import { solid, zone } from './film.ts';

const peg = POST.b;
const CLOSE = { x: 41, y: 12.5, width: 17, height: 16 };
const RULER = 37;
const GUIDE = { role: 'muted', width: 1, dash: 'dotted' } as const;

export default defineFigure({
  title: 'The time of impact on a round end',
  panels: {
    whole: {
      view: { x: -12, y: -36, width: 118, height: 92 },
      narrow: { x: -14, y: -6, width: 124, height: 55 },
    },
    close: { view: CLOSE, narrow: { x: 38, y: 13.5, width: 23, height: 15 } },
  },
  params: {
    y: range(GLANCING_START.y, {
      label: 'Starting $y$',
      role: 'ball',
      min: 20,
      max: 26,
      step: 0.1,
    }),
  },
  cases: {
    worked: { params: { y: GLANCING_START.y } },
    graze: { params: { y: 25 } },
    miss: { params: { y: 26 } },
  },
  measure: ({ y }) => {
    const p = vec(GLANCING_START.x, y);
    const foot = footOnLine(peg, p, add(p, MOTION));
    const hit = sweepPeg(p, MOTION, peg, RADIUS);
    const touch = hit && advance(p, MOTION, hit.t);
    return {
      p,
      foot,
      hit,
      touch,
      ahead: distance(p, foot),
      aside: distance(foot, peg),
      half: touch && distance(touch, foot),
    };
  },
  draw: ({ p, foot, hit, touch, ahead, aside, half }) => [
    panel('whole', [
      rectangle(CLOSE, { role: 'muted', width: 1, corner: 1 }),
      zone(POST),
      solid(POST),
      line(p, vec(p.x, RULER), GUIDE),
      line(peg, vec(foot.x, RULER), GUIDE),
      dimension(vec(p.x, RULER), vec(foot.x, RULER), { role: 'velocity', term: 'l' }),
      label(vec(ahead / 2, RULER), `$l = ${num(ahead)}$`, {
        role: 'velocity',
        side: 'below',
        term: 'l',
      }),
      arrow(p, peg, { role: 'muted', width: 1.25, term: 'w' }),
      label(vec(24, 21), '$w$', { role: 'muted', term: 'w' }),
      ball(p, RADIUS, { term: 'p' }),
      arrow(p, add(p, MOTION), { role: 'velocity', term: 'm' }),
      label(advance(p, MOTION, 0.8), '$m$', { role: 'velocity', term: 'm' }),
      touch && circle(touch, RADIUS, { role: 'measure', fill: 0.14, term: 't' }),
    ]),
    panel('close', [
      circle(peg, RADIUS, {
        role: 'surface',
        fill: 0.09,
        width: 1.25,
        dash: 'dashed',
        term: 'zone',
      }),
      solid(POST),
      line(p, add(p, MOTION), { role: 'velocity', width: 1.5, term: 'm' }),
      hit &&
        touch && [
          polygon([peg, foot, touch], { role: 'measure', fill: 0.14, width: 0, term: 'triangle' }),
          aside > 0.8 &&
            aside < 4.9 &&
            rightAngle(foot, subtract(peg, foot), subtract(touch, foot)),
          line(peg, touch, { role: 'surface', width: 2.5, term: 'R' }),
          labelAlong(peg, touch, '$R$', {
            role: 'surface',
            awayFrom: add(foot, vec(1, 1)),
            term: 'R',
          }),
          line(touch, foot, { role: 'measure', width: 4, term: 'k' }),
          label(vec((touch.x + 3 * foot.x) / 4, p.y), `$k = ${num(half ?? 0)}$`, {
            role: 'measure',
            side: 'below',
            term: 'k',
            readout: true,
          }),
          arrow(touch, advance(touch, hit.normal, 2.6), { role: 'normal', term: 'n' }),
          label(advance(touch, hit.normal, 2.6), '$n$', {
            role: 'normal',
            side: 'left',
            term: 'n',
          }),
          spot(touch, { role: 'measure', term: 't' }),
        ],
      line(peg, foot, { width: 2.5, term: 's' }),
      label(vec(peg.x, (peg.y + foot.y) / 2), `$s = ${num(aside)}$`, { side: 'right', term: 's' }),
      spot(peg, { role: 'surface', size: 6, term: 'b' }),
      label(peg, '$b$', { role: 'surface', side: vec(1, -1), term: 'b' }),
    ]),
  ],
  readouts: ({ hit }) => [
    { label: '$t$', value: hit ? fixed(hit.t, 3) : 'a miss', role: 'measure', term: 't' },
    { label: 'normal', value: hit ? pair(hit.normal) : 'none', role: 'normal', term: 'n' },
  ],
  values: ({ hit, half }) => ({
    k: half === null ? '?' : num(half),
    t: hit ? num(hit.t, 3) : 'never',
  }),
  describe: ({ aside, hit }) =>
    `The path passes ${num(aside)} from the end of the wall, and ${hit ? `the ball touches it at t = ${num(hit.t, 3)}` : 'the ball misses'}.`,
});
