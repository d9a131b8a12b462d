import { goalExercise } from '../../../exercises/types.ts';
import {
  ball,
  defineFigure,
  ghost,
  label,
  polyline,
  range,
  spot,
  type Drawing,
} from '../../../kit/index.ts';
import { moveThenLook } from '../../../physics/flawed/tunnelling.ts';
import { vec, type Vec2 } from '../../../physics/math/vector.ts';
import { solid, zone } from '../figures/film.ts';
import { longWall, RADIUS, REACH } from '../setting.ts';

const wall = longWall();

interface Lane {
  readonly substeps: number;
  /** The start, and then the ball after each look. */
  readonly places: readonly Vec2[];
  readonly fate: 'not there yet' | 'caught' | 'through';
}

function throwInLane(y: number, substeps: number, gap: number, speed: number): Lane {
  let moved = { position: vec(-gap, y), velocity: vec(speed, 0), radius: RADIUS };
  const places = [moved.position];
  for (let done = 0; done < substeps; done++) {
    moved = moveThenLook(moved, 1 / substeps, [wall]);
    places.push(moved.position);
  }
  const nearSide = moved.velocity.x < 0 ? 'caught' : 'not there yet';
  return { substeps, places, fate: moved.position.x > 0 ? 'through' : nearSide };
}

function drawLane({ substeps, places, fate }: Lane): Drawing {
  const role = fate === 'caught' ? 'measure' : 'ball';
  const above = places[0].y - RADIUS;
  return [
    polyline(places, { role: 'velocity', width: 1.5 }),
    ghost(places[0], RADIUS),
    places
      .slice(1, -1)
      .map((at) => [ghost(at, RADIUS, { role, dash: undefined }), spot(at, { role, size: 3 })]),
    ball(places[substeps], RADIUS, { role }),
    label(vec(-30, above), `${substeps} substeps`, { role: 'muted' }),
    label(vec(30, above), fate, { role }),
  ];
}

const figure = defineFigure({
  title: 'One step, cut in two and cut in three',
  view: { x: -70, y: -31, width: 140, height: 58 },
  narrow: { x: -56, y: -36, width: 118, height: 66 },
  params: {
    gap: range(22, {
      label: 'Start, from the middle',
      role: 'ball',
      min: 8,
      max: 44,
      step: 1,
      unit: 'px',
    }),
    speed: range(60, {
      label: 'Speed',
      role: 'velocity',
      min: 12,
      max: 60,
      step: 6,
      unit: 'px a frame',
    }),
  },
  measure: ({ gap, speed }) => ({
    two: throwInLane(-13, 2, gap, speed),
    three: throwInLane(15, 3, gap, speed),
  }),
  draw: ({ two, three }) => [zone(wall), solid(wall), drawLane(two), drawLane(three)],
  describe: ({ two, three }) =>
    `With two substeps the ball is ${two.fate}, and with three it is ${three.fate}.`,
});

export default goalExercise({
  title: 'When more is worse',
  prompt:
    'Here is a single step, taken with two substeps and again with three. Surely three can only be better? Find a throw that two substeps catch and three let through.',
  figure,
  met: ({ two, three }) => two.fate === 'caught' && three.fate === 'through',
  mistakes: [
    {
      applies: ({ two }) => two.fate === 'not there yet',
      example: { gap: 40, speed: 12 },
      message: 'This step ends before the wall. Start nearer, or throw harder.',
    },
    {
      applies: ({ speed }) => speed <= 3 * REACH,
      example: { gap: 12, speed: 18 },
      message: `At this speed a third of a step is within the reach of ${REACH}, so three substeps can’t fail. Throw harder.`,
    },
    {
      applies: ({ two }) => two.fate === 'through',
      example: {},
      message:
        'The upper ball gets through. Move the start until one of its looks lands in the near half of the strip.',
    },
    {
      applies: ({ three }) => three.fate === 'caught',
      example: { gap: 13, speed: 24 },
      message:
        'Both are caught. Keep the upper ball’s halfway look in the strip, and make the lower ball’s looks fall on either side of it.',
    },
  ],
  hints: [
    'Two substeps look at the halfway point of the step. Three never look there.',
    'Keep the speed high, and start a little more than half a step from the wall’s middle.',
  ],
  answer: { gap: 32, speed: 60 },
  working: [
    'At 60 pixels a frame, start 32 from the middle. The halfway look comes 2 short of the middle, and catches the ball.',
    'The looks at one third and two thirds come 12 short and 8 beyond, both outside the strip.',
    'More substeps improve the odds. They promise nothing until each is no longer than the reach.',
  ],
});
