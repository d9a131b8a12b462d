import { glazedBrick, room } from '../../../games/bricks/art.ts';
import { wallsAround } from '../../../games/bricks/field.ts';
import {
  arrow,
  ball,
  count,
  defineFigure,
  ghost,
  num,
  polyline,
  range,
  rectangle,
  wall,
} from '../../../kit/index.ts';
import { smashBricks } from '../../../physics/arcade/bricks.ts';
import type { Box } from '../../../physics/geometry/box.ts';
import { angleBetween, rotate, toDegrees, toRadians } from '../../../physics/math/trig.ts';
import { advance, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';

const ROOM = { x: 0, y: 0, width: 380, height: 210 };
const WALLS = [...wallsAround(ROOM), { ...ROOM, y: ROOM.height }];
const BRICKS: readonly Box[] = [8, 7, 8].flatMap((length, row) =>
  Array.from({ length }, (_, column) => ({
    x: 190 + 38 * (column - length / 2),
    y: 42 + 18 * row,
    width: 38,
    height: 18,
  })),
);
const [START, UP, RADIUS, SPEED, DT] = [vec(190, 190), vec(0, -1), 7, 280, 1 / 60];

const heading = (aim: number): Vec2 => rotate(UP, toRadians(aim));
const tip = (aim: number): Vec2 => advance(START, heading(aim), 64);

export default defineFigure({
  title: 'One shot at a wall of bricks',
  view: { x: -20, y: -14, width: 420, height: 238 },
  narrow: { x: -8, y: -8, width: 396, height: 226 },
  params: {
    aim: range(40, { label: 'Aim', role: 'velocity', min: -75, max: 75, step: 0.5, unit: '°' }),
  },
  handles: {
    aim: {
      at: ({ aim }) => tip(aim),
      from: (to) => toDegrees(angleBetween(UP, subtract(to, START))),
    },
  },
  cases: { behind: { params: { aim: 34.5 }, play: true } },
  simulation: {
    dt: DT,
    steps: 240,
    opening: 240,
    init: ({ aim }) => ({
      ball: { position: START, velocity: rotate(vec(0, -SPEED), toRadians(aim)), radius: RADIUS },
      bricks: BRICKS,
      turns: [START],
    }),
    step(state) {
      const moved = smashBricks(state.ball, DT, state.bricks, WALLS);
      state.ball = moved.ball;
      state.bricks = moved.bricks;
      state.turns.push(...moved.bounces.map((bounce) => bounce.ball.position));
    },
  },
  measure: (_params, { bricks }) => ({ broken: BRICKS.length - bricks.length }),
  draw: ({ aim, state }) => [
    room(ROOM, 7),
    wall(vec(0, ROOM.height), vec(ROOM.width, ROOM.height), vec(0, 1), 7),
    BRICKS.filter((box) => !state.bricks.some(({ x, y }) => x === box.x && y === box.y)).map(
      (box) => rectangle(box, { role: 'surface', width: 1, dash: 'dashed', opacity: 0.45 }),
    ),
    state.bricks.map((box) => glazedBrick(box)),
    polyline([...state.turns, state.ball.position], {
      role: 'velocity',
      dash: 'dotted',
      term: 'path',
    }),
    state.turns.map((at) => ghost(at, RADIUS)),
    ball(state.ball.position, RADIUS, { term: 'p' }),
    arrow(START, tip(aim), { role: 'velocity', term: 'aim' }),
  ],
  readouts: ({ broken }) => [
    { label: 'bricks broken', value: `${broken} of ${BRICKS.length}`, role: 'surface' },
  ],
  record: ({
    state: {
      ball: { position },
    },
    broken,
  }) => ({ 'x (px)': position.x, 'y (px)': position.y, 'bricks broken': broken }),
  describe: ({ aim, broken }) =>
    `A shot aimed ${num(aim)}° from straight up has broken ${count(broken, 'brick')}.`,
});
