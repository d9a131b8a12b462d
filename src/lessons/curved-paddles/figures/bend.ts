import { DT } from '../../../games/pong/court.ts';
import { arcPaddlePicture } from '../../../games/pong/paddle-picture.ts';
import { ball, defineFigure, line, num, percent, range } from '../../../kit/index.ts';
import type { ArcPaddle } from '../../../physics/geometry/arc.ts';
import { angleOf, toDegrees } from '../../../physics/math/trig.ts';
import { vec } from '../../../physics/math/vector.ts';
import { PADDLE } from '../bench.ts';
import { fly, hitsOn, launch } from '../flight.ts';

const HEIGHTS = [-39, -26, -13, 0, 13, 26, 39];
const TIGHTEST_RADIUS = 100;
const bent = (bend: number): ArcPaddle => ({ ...PADDLE, arcRadius: TIGHTEST_RADIUS / bend });

export default defineFigure({
  title: 'Seven horizontal balls meet a paddle that bends',
  view: { x: -140, y: -130, width: 520, height: 260, yUp: true },
  narrow: { x: -55, y: -130, width: 290, height: 260 },
  params: {
    bend: range(0.7, {
      label: 'Bend',
      role: 'surface',
      min: 0,
      max: 1,
      step: 0.01,
      format: percent,
    }),
  },
  cases: { flat: { params: { bend: 0 }, play: true }, bent: { params: { bend: 1 }, play: true } },
  simulation: {
    dt: DT,
    steps: 124,
    opening: 124,
    init: () => ({ flights: HEIGHTS.map((y) => launch(vec(215, y), vec(-160, 0), 5.5)) }),
    step: ({ flights }, { bend }) => flights.forEach((flight) => fly(flight, hitsOn(bent(bend)))),
  },
  draw: ({ bend, state: { flights } }) => [
    flights.map(({ turns, ball: { position } }) => [
      line(turns[0], turns.at(1) ?? position, {
        role: 'muted',
        width: 1.5,
        dash: 'dotted',
        opacity: 0.7,
      }),
      turns.length > 1 && line(turns[1], position, { role: 'velocity' }),
    ]),
    arcPaddlePicture(bent(bend)),
    flights.map(({ ball: { position, radius } }) => ball(position, radius, { term: 'ball' })),
  ],
  record: ({ state: { flights } }) =>
    Object.fromEntries(
      flights.flatMap(({ ball: { position } }, index) => [
        [`ball ${index + 1} x (px)`, position.x],
        [`ball ${index + 1} y (px)`, position.y],
      ]),
    ),
  describe: ({ state: { flights } }) =>
    flights[6].turns.length > 1
      ? `Seven balls arrived horizontally, and leave in a fan ${num(2 * toDegrees(angleOf(flights[6].ball.velocity)), 0)}° wide.`
      : 'Seven balls fly horizontally, side by side, towards the paddle.',
});
