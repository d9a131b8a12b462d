import {
  arrow,
  ball as drawBall,
  choice,
  defineFigure,
  label,
  num,
  paddle as drawPaddle,
  point,
  rectangle,
  spot,
  toggle,
} from '../../../kit/index.ts';
import { hitsPaddle } from '../../../physics/arcade/paddle-checks.ts';
import { advance, vec } from '../../../physics/math/vector.ts';
import { CHECKS, describeLamps, lamps, zoneWithout } from '../lamps.ts';
import { WORKED } from '../numbers.ts';
import { ballAt, hitZone, PADDLE, RADIUS, STAGE, topLine } from '../scene.ts';

const HOME = vec(PADDLE.x + PADDLE.width / 2, PADDLE.y + PADDLE.height / 2);
const EDGE = { role: 'measure', width: 1, opacity: 0.6 } as const;

export default defineFigure({
  title: 'Five checks, and where each one passes',
  ...STAGE,
  params: {
    center: point(118, 84, {
      label: 'Ball',
      role: 'ball',
      within: { x: 44, y: 54, width: 312, height: 108 },
      step: 1,
      keyStep: 2,
    }),
    middle: point(HOME.x, HOME.y, {
      label: 'Paddle',
      role: 'surface',
      within: { x: 130, y: 80, width: 140, height: 70 },
      step: 1,
      keyStep: 2,
    }),
    falling: toggle(true, { label: 'Moving down', role: 'velocity', term: 'velocity' }),
    shown: choice('all', {
      label: 'Region',
      role: 'measure',
      options: { all: 'All', down: '1', reached: '2', notPast: '3', leftEnd: '4', rightEnd: '5' },
    }),
  },
  handles: { center: { reach: () => RADIUS } },
  cases: {
    reached: { params: { shown: 'reached' } },
    notPast: { params: { shown: 'notPast' } },
    leftEnd: { params: { shown: 'leftEnd' } },
    rightEnd: { params: { shown: 'rightEnd' } },
    worked: { params: { center: WORKED.position, middle: HOME, falling: true, shown: 'all' } },
    rising: { params: { center: WORKED.position, middle: HOME, falling: false, shown: 'all' } },
  },
  measure({ center, middle, falling }) {
    const paddle = { ...PADDLE, x: middle.x - PADDLE.width / 2, y: middle.y - PADDLE.height / 2 };
    const ball = ballAt(center, vec(0, falling ? 1 : -1));
    return { paddle, ball, hit: hitsPaddle(ball, paddle) };
  },
  draw({ paddle, ball, hit, center, falling, shown }, context) {
    const zone = hitZone(paddle);
    const all = shown === 'all';
    const { x, width } = context.view;
    return [
      CHECKS.map(({ name }) => {
        const others = CHECKS.map((check) => check.name).filter((other) => other !== name);
        const wanted = name === 'down' ? shown === name && falling : all || shown === name;
        return (
          wanted &&
          rectangle(zoneWithout(paddle, others), { ...EDGE, fill: all ? 0 : 0.16, term: name })
        );
      }),
      topLine(paddle),
      label(vec(x + width * 0.02, paddle.y), 'top line', {
        role: 'surface',
        term: 'line',
        side: 'right',
        gap: 0,
      }),
      drawPaddle(paddle, { term: 'paddle', glass: true }),
      all && falling && rectangle(zone, { role: 'measure', fill: 0.3, term: 'zone' }),
      (all || shown === 'reached') &&
        label(vec(x + width * 0.98, zone.y), '2 ↓', {
          role: 'measure',
          term: 'reached',
          side: vec(-1, -1),
          gap: 3,
        }),
      (all || shown === 'notPast') &&
        label(vec(x + width * 0.98, zone.y + zone.height), '3 ↑', {
          role: 'measure',
          term: 'notPast',
          side: vec(-1, 1),
          gap: 3,
        }),
      (all || shown === 'leftEnd') &&
        label(vec(zone.x, 166), '4 →', {
          role: 'measure',
          term: 'leftEnd',
          side: 'right',
        }),
      (all || shown === 'rightEnd') &&
        label(vec(zone.x + zone.width, 166), '← 5', {
          role: 'measure',
          term: 'rightEnd',
          side: 'left',
        }),
      all &&
        falling &&
        !hit &&
        label(vec(zone.x + zone.width / 2, zone.y), 'hit zone', { role: 'measure', term: 'zone' }),
      drawBall(center, RADIUS, { term: 'ball' }),
      arrow(advance(center, ball.velocity, RADIUS), advance(center, ball.velocity, RADIUS + 16), {
        role: 'velocity',
        term: 'velocity',
      }),
      spot(center, { size: 3, term: 'ball' }),
      hit &&
        label(center, 'hit', {
          role: 'measure',
          bold: true,
          gap: 14 / context.pixel,
          readout: true,
        }),
      lamps(ball, paddle, context),
    ];
  },
  values: ({ ball, paddle, center }) => ({
    ...Object.fromEntries(CHECKS.map(({ name, passes }) => [name, String(passes(ball, paddle))])),
    bottom: num(center.y + RADIUS),
    top: num(center.y - RADIUS),
    line: num(paddle.y),
  }),
  describe: ({ ball, paddle, hit }) =>
    `${describeLamps(ball, paddle)} That is ${hit ? 'a hit' : 'no hit'}.`,
});
