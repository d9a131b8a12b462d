import {
  arrow,
  choice,
  defineFigure,
  endlessLine,
  ghost,
  label,
  pair,
  polyline,
  range,
} from '../../../kit/index.ts';
import { sweepBoxes } from '../../../physics/arcade/bricks.ts';
import { moveBall } from '../../../physics/collision/move.ts';
import { sweepBoxesInTurn } from '../../../physics/flawed/brick-bounce.ts';
import { boxNormal, closestPointOnBox, type Box } from '../../../physics/geometry/box.ts';
import { advance, vec, type Vec2 } from '../../../physics/math/vector.ts';
import {
  arrive,
  closeUp,
  drawFlight,
  flightRecord,
  frameByFrame,
  plainBrick,
  velocityReadout,
} from '../close-up.ts';
import { RISING } from '../numbers.ts';

function eitherSideOf(gap: number): Box[] {
  return [-24 - gap / 2, gap / 2].map((x) => ({ x, y: -10, width: 24, height: 10 }));
}

const mirror = ({ x, y }: Vec2): Vec2 => vec(-x, y);

export default defineFigure({
  title: 'Two corners at the same instant',
  view: { x: -50, y: -13, width: 100, height: 50 },
  narrow: { x: -31, y: -13, width: 62, height: 50 },
  params: {
    gap: range(6, { label: 'Gap', role: 'surface', min: 0, max: 9, step: 0.5 }),
    order: choice('left', {
      label: 'Bounce',
      options: { left: 'left first', right: 'right first', together: 'together' },
    }),
  },
  cases: {
    right: { params: { gap: 6, order: 'right' } },
    together: { params: { gap: 6, order: 'together' } },
    closed: { params: { gap: 0, order: 'together' } },
  },
  simulation: {
    ...frameByFrame(6),
    init: ({ gap, order }) =>
      closeUp(
        { ...RISING, position: vec(0, 7) },
        2,
        order === 'right' ? eitherSideOf(gap).reverse() : eitherSideOf(gap),
      ),
    step(state, { order }) {
      const sweep = order === 'together' ? sweepBoxes : sweepBoxesInTurn;
      const moved = moveBall(state.ball, 1, (ball, motion) => sweep(ball, motion, state.bricks));
      arrive(state, moved.ball, moved.bounces);
    },
  },
  draw({ state, order }) {
    // A tie is drawn as the two normals that were added, and their sum from the ball's centre.
    const tie = order === 'together' ? state.contacts.at(0) : undefined;
    const mirrored = mirror(state.ball.position);
    const center = tie && advance(tie.at, tie.normal, RISING.radius);
    return [
      endlessLine(vec(0, 0), vec(0, 1), { role: 'muted', width: 1, dash: 'dashed' }),
      state.bricks.map((box, index) => [
        plainBrick(box),
        label(
          vec(box.x + box.width / 2, -5),
          order === 'together' ? 'tied' : `listed ${index ? 'second' : 'first'}`,
          {
            role: 'surface',
            side: 'center',
            bare: true,
          },
        ),
      ]),
      label(vec(0, 35), 'mirror', { role: 'muted', side: 'left' }),
      Math.abs(mirrored.x) > RISING.radius && [
        polyline(state.path.map(mirror), { role: 'muted', dash: 'dotted' }),
        ghost(mirrored, RISING.radius),
        label(vec(mirrored.x, mirrored.y + RISING.radius), 'the other order', {
          role: 'muted',
          side: 'below',
          readout: true,
        }),
      ],
      drawFlight(tie ? { ...state, contacts: [] } : state),
      center && [
        state.bricks.map((box) => {
          const q = closestPointOnBox(center, box);
          return arrow(q, advance(q, boxNormal(center, box), 12), {
            role: 'normal',
            width: 1.5,
            opacity: 0.6,
          });
        }),
        arrow(center, advance(center, tie.normal, 12), { role: 'normal', term: 'n', width: 3.5 }),
      ],
    ];
  },
  readouts: ({ state }) => [
    { label: 'bounces', value: String(state.contacts.length), role: 'normal', term: 'n' },
    velocityReadout(state),
  ],
  record: ({ state }) => flightRecord(state),
  describe: ({ gap, state }) =>
    `A ball sent straight up at the middle of a gap ${gap} wide now has velocity ${pair(state.ball.velocity)}.`,
});
