import {
  arrow,
  ball,
  defineFigure,
  ghost,
  label,
  labelAlong,
  pair,
  panel,
  range,
  spot,
  toggle,
} from '../../../kit/index.ts';
import {
  applyChanges,
  bounceSystem,
  type Change,
  type Entity,
} from '../../../physics/arcade/bounce-system.ts';
import { add, advance, normalize, vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';
import { HEIGHT, PADDLE, paddlePicture, RADIUS, SPEED } from '../bench.ts';

const DEPTH = 8;
const ARRIVING = vec(-200, 120);
const BAT: Entity = { position: ZERO, velocity: ZERO, bouncer: { height: HEIGHT, speed: SPEED } };
const NO_CHANGE: Change = { position: ZERO, velocity: ZERO };

const OLD = { role: 'muted', term: 'old' } as const;
const NEW = { role: 'velocity', term: 'new' } as const;
const BOUNCE = { role: 'surface', term: 'bounce' } as const;
const WIND = { role: 'normal', term: 'wind' } as const;

const sunkAt = (offset: number): Vec2 => vec(RADIUS - DEPTH, offset);

export default defineFigure({
  title: 'Two systems each send a change',
  panels: {
    court: {
      title: 'The collision',
      view: { x: -82, y: -66, width: 150, height: 132, yUp: true },
      narrow: { x: -130, y: -62, width: 250, height: 124 },
    },
    sum: {
      title: 'The changes, added up',
      view: { x: -340, y: -300, width: 780, height: 600, yUp: true },
      narrow: { x: -370, y: -290, width: 840, height: 580 },
    },
  },
  params: {
    offset: range(20, { label: 'Offset $y$', role: 'ball', min: -30, max: 30, step: 1 }),
    wind: range(-80, { label: 'Wind', role: 'normal', min: -80, max: 80, step: 5 }),
    swapped: toggle(false, { label: 'Wind first', role: 'normal' }),
  },
  handles: { offset: { at: ({ offset }) => sunkAt(offset), from: ({ y }) => y, panel: 'court' } },
  cases: {
    calm: { params: { offset: 20, wind: 0, swapped: false } },
    swapped: { params: { offset: 20, wind: -80, swapped: true } },
  },
  measure({ offset, wind, swapped }) {
    const before = { position: sunkAt(offset), velocity: ARRIVING };
    const bounce = bounceSystem({ ball: before, other: BAT, facing: 1, depth: DEPTH }) ?? NO_CHANGE;
    const gust = { ...NO_CHANGE, velocity: vec(0, wind) };
    const changes = swapped ? [gust, bounce] : [bounce, gust];
    return { before, bounce, gust, after: applyChanges(before, changes) };
  },
  draw({ before, bounce, gust, after, wind, swapped }) {
    const bounceFrom = swapped ? add(ARRIVING, gust.velocity) : ARRIVING;
    const bounceTo = add(bounceFrom, bounce.velocity);
    const [windFrom, windTo] = swapped ? [ARRIVING, bounceFrom] : [bounceTo, after.velocity];
    const [comingIn, goingOut] = [ARRIVING, after.velocity].map((v) => normalize(v));
    return [
      panel('court', [
        paddlePicture(PADDLE),
        ['Bouncer', `height ${HEIGHT}`, `speed ${SPEED}`].map((text, row) =>
          label(vec(PADDLE.x, 0), text, {
            ...BOUNCE,
            side: 'left',
            gap: 16,
            offset: vec(0, 22 * (row - 1)),
            bold: row === 0,
          }),
        ),
        arrow(
          advance(before.position, comingIn, -50),
          advance(before.position, comingIn, -18),
          OLD,
        ),
        ball(before.position, RADIUS, { glass: true }),
        ghost(after.position, RADIUS, { role: 'measure', width: 2, term: 'depth' }),
        arrow(before.position, after.position, { role: 'measure', term: 'depth' }),
        arrow(
          advance(after.position, goingOut, RADIUS),
          advance(after.position, goingOut, 48),
          NEW,
        ),
      ]),
      panel('sum', [
        arrow(ZERO, ARRIVING, OLD),
        arrow(bounceFrom, bounceTo, { ...BOUNCE, dash: 'dashed' }),
        wind !== 0 && arrow(windFrom, windTo, WIND),
        arrow(ZERO, after.velocity, { ...NEW, width: 3.5 }),
        spot(ZERO, { size: 4 }),
        labelAlong(ZERO, ARRIVING, 'old', { ...OLD, awayFrom: vec(300, 300) }),
        labelAlong(bounceFrom, bounceTo, 'bounce', { ...BOUNCE, side: 'above' }),
        wind !== 0 &&
          labelAlong(windFrom, windTo, 'wind', { ...WIND, side: swapped ? 'left' : 'right' }),
        labelAlong(ZERO, after.velocity, 'new', { ...NEW, side: 'below', bold: true }),
      ]),
    ];
  },
  readouts: ({ bounce, gust, after }) => [
    { label: 'old velocity', value: pair(ARRIVING, 0), ...OLD },
    { label: '+ bounce', value: pair(bounce.velocity, 0), ...BOUNCE },
    { label: '+ wind', value: pair(gust.velocity, 0), ...WIND },
    { label: '= new', value: pair(after.velocity, 0), ...NEW },
  ],
  describe: ({ bounce, gust, after, swapped }) =>
    `The bounce adds ${pair(bounce.velocity, 0)} to the velocity, and the wind adds ${pair(gust.velocity, 0)}. With the ${swapped ? 'wind' : 'bounce'} first, ${pair(ARRIVING, 0)} becomes ${pair(after.velocity, 0)}.`,
});
