// The overlay: what the ball is about to meet, and how its last bounce was worked out.
import {
  arrow,
  ghost,
  inset,
  label,
  line,
  pair,
  rectangle,
  spot,
  type Box,
  type Drawing,
} from '../../kit/index.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { closestPointOnBox, distanceToBox } from '../../physics/geometry/box.ts';
import { angleBetween } from '../../physics/math/trig.ts';
import { advance, normalize, vec } from '../../physics/math/vector.ts';
import { grown, roundedBox } from './art.ts';
import { FIELD, RADIUS } from './field.ts';
import { paddleBox } from './paddle.ts';
import type { BounceRecord, Flyer, State } from './state.ts';

const LENS = { x: 496, y: 56, width: 156, height: 156 };

const isWall = ({ y }: Box): boolean => y < FIELD.y;

/** Whether a rule of the game, and not the reflection alone, chose the new direction. */
function wasSteered({ before, normal, after }: BounceRecord): boolean {
  return Math.abs(angleBetween(reflect(before, normal), after)) > 1e-6;
}

function drawApproach({ position, velocity }: Flyer, boxes: Box[]): Drawing {
  const nearest = boxes.reduce((best, box) =>
    distanceToBox(position, box) < distanceToBox(position, best) ? box : best,
  );
  const closest = closestPointOnBox(position, nearest);
  return [
    roundedBox(nearest, RADIUS, { role: 'measure', width: 1.5, fill: 0.12 }),
    line(position, closest, { role: 'measure', width: 1.5, dash: 'dashed' }),
    spot(closest, { role: 'measure', size: 3.5 }),
    arrow(position, advance(position, velocity, 0.1), { role: 'velocity' }),
  ];
}

function drawBounce(
  { center, normal, before, after, boxes }: BounceRecord,
  reach: number,
): Drawing {
  const along = (direction: typeof center, by: number): typeof center =>
    advance(center, normalize(direction), by);
  return [
    boxes.map(
      (box) => !isWall(box) && rectangle(box, { role: 'surface', width: 1.5, dash: 'dashed' }),
    ),
    ghost(center, RADIUS),
    line(along(before, -reach), center, { role: 'velocity', width: 1.5, dash: 'dashed' }),
    arrow(center, along(after, reach), { role: 'velocity', width: 1.5 }),
    arrow(along(normal, -RADIUS), along(normal, 0.7 * reach), { role: 'normal' }),
  ];
}

function drawLens(bounce: BounceRecord): Drawing {
  const view = grown({ ...bounce.center, width: 0, height: 0 }, 28);
  return [
    label(vec(LENS.x + LENS.width / 2, LENS.y), 'Last bounce', { role: 'muted' }),
    inset(LENS, view, [
      bounce.boxes.map((box) => [
        rectangle(box, { role: 'surface', fill: 0.14, width: 0 }),
        roundedBox(box, RADIUS, { role: 'measure', width: 1.5 }),
      ]),
      drawBounce(bounce, 25),
    ]),
  ];
}

export function drawMaths(state: State, narrow: boolean): Drawing {
  const { lastBounce: bounce, balls, bricks } = state;
  const note = (row: number, text: string, role: 'normal' | 'velocity'): Drawing =>
    label(
      narrow
        ? vec(FIELD.width / 2, FIELD.height + 16 + 26 * row)
        : vec(LENS.x + LENS.width / 2, 240 + 30 * row),
      text,
      { role, side: 'center', size: 12 },
    );
  return [
    bounce && [
      drawBounce(bounce, 44),
      !narrow && drawLens(bounce),
      note(0, `$n = ${pair(bounce.normal)}$`, 'normal'),
      note(1, `in $${pair(bounce.before, 0)}$`, 'velocity'),
      note(2, `${wasSteered(bounce) ? 'steered' : 'out'} $${pair(bounce.after, 0)}$`, 'velocity'),
    ],
    balls.map((flyer) => drawApproach(flyer, [paddleBox(state), ...bricks])),
  ];
}
