import { DT } from '../../../games/pong/court.ts';
import { arcPaddlePicture } from '../../../games/pong/paddle-picture.ts';
import { STEEPEST } from '../../../games/pong/shots.ts';
import {
  defineFigure,
  ghost,
  label,
  line,
  num,
  range,
  spot,
  toggle,
  wall,
} from '../../../kit/index.ts';
import { limitSteepness } from '../../../physics/arcade/cheats.ts';
import { firstHit } from '../../../physics/collision/move.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { earlier } from '../../../physics/collision/sweep.ts';
import { advance, scale, vec } from '../../../physics/math/vector.ts';
import { FORWARD, GUIDE, PADDLE, shotAt } from '../bench.ts';
import { ballRecord, flightPicture, fly, hitsOn, launch, type Flight } from '../flight.ts';

const [BEHIND, FAR, WALL, RADIUS, SPEED, RISE] = [-60, 440, 115, 8, 400, 50];
const LONGEST_RUN = 900;
const WALLS = [-WALL, WALL].map((y) => ({ a: vec(-100, y), b: vec(500, y) }));

interface Crossing extends Flight {
  wallBounces: number;
}
type Choices = { readonly offset: number; readonly limit: boolean };

const isAtWall = (y: number): boolean => Math.abs(y) > WALL - 2 * RADIUS;

function begin({ offset }: Choices): Crossing {
  const { contact, normal, arriving } = shotAt(offset, RISE);
  const start = advance(advance(contact, normal, RADIUS), arriving, -110);
  return { ...launch(start, scale(arriving, SPEED), RADIUS), wallBounces: 0 };
}

function step(crossing: Crossing, { limit }: Choices): void {
  fly(
    crossing,
    (ball, motion) => earlier(firstHit(ball, motion, WALLS), hitsOn(PADDLE)(ball, motion)),
    ({ position, velocity }, { normal }) => {
      const onWall = isAtWall(position.y);
      if (onWall) crossing.wallBounces += 1;
      const shot = reflect(velocity, normal);
      return limit && !onWall ? limitSteepness(shot, FORWARD, STEEPEST) : shot;
    },
  );
}

const onCourt = ({ ball: { position } }: Crossing): boolean =>
  position.x > BEHIND && position.x < FAR;

export default defineFigure({
  title: 'A steep shot takes its time',
  view: { x: -84, y: -136, width: 548, height: 272, yUp: true },
  params: {
    offset: range(26, { label: 'Offset $y$', role: 'measure', min: 0, max: 45, step: 1 }),
    limit: toggle(false, { label: 'Limit to 60°', role: 'velocity' }),
  },
  cases: {
    backwards: { params: { offset: 45, limit: false }, play: true },
    limited: { params: { limit: true }, play: true },
  },
  simulation: {
    dt: DT,
    steps(choices) {
      const trial = begin(choices);
      let steps = 0;
      for (; onCourt(trial) && steps < LONGEST_RUN; steps++) step(trial, choices);
      return steps;
    },
    opening: LONGEST_RUN,
    init: begin,
    step,
  },
  draw: ({ state }) => [
    [BEHIND, FAR].map((x) => line(vec(x, -WALL), vec(x, WALL), GUIDE)),
    [-WALL, WALL].map((y) => wall(vec(-84, y), vec(464, y), vec(0, y), 10)),
    arcPaddlePicture(PADDLE),
    ghost(state.turns[0], RADIUS),
    flightPicture(state),
    label(vec(BEHIND, -WALL), 'our goal', { role: 'muted', side: vec(1, 1) }),
    state.turns
      .filter(({ y }) => isAtWall(y))
      .map((at, index) => [
        spot(at, { role: 'surface', size: 3.5 }),
        index < 12 &&
          label(vec(at.x, Math.sign(at.y) * WALL), String(index + 1), {
            role: 'surface',
            size: 12,
            side: vec(0, at.y),
            gap: 2,
            readout: true,
          }),
      ]),
  ],
  readouts: ({ state }) => [
    { label: 'wall bounces', value: String(state.wallBounces), role: 'surface' },
    { label: 'sideways', value: `${num(state.ball.velocity.x, 0)} px/s`, role: 'velocity' },
  ],
  record: ({ state }) => ({ ...ballRecord(state.ball), 'wall bounces': state.wallBounces }),
  describe: ({ state }) =>
    `Wall bounces so far: ${state.wallBounces}. The ball ${onCourt(state) ? 'is still on the court' : state.ball.position.x < 0 ? 'has gone out behind the paddle' : 'has reached the far end'}.`,
});
