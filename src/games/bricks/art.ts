// How bricks, gifts and the room look.
import {
  circle,
  discs,
  group,
  local,
  mix,
  path,
  polyline,
  rectangle,
  toPoints,
  wall,
  type Box,
  type Drawing,
  type Paint,
  type Style,
} from '../../kit/index.ts';
import { vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { GIFT_RADIUS } from './gifts.ts';
import type { Brick } from './levels.ts';
import type { GiftKind } from './state.ts';

export const TINTS: Record<string, Paint> = {
  b: mix('surface', 'water', 0.25),
  t: mix('measure', 'water', 0.25),
  g: mix('velocity', 'wood', 0.55),
  r: mix('ball', 'normal', 0.35),
  v: mix('normal', 'surface', 0.3),
  '#': mix('muted', 'ink', 0.3),
};

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Every place where the centre of a ball would touch the box. */
export function roundedBox(box: Box, radius: number, style: Style): Drawing {
  return rectangle(grown(box, radius), { corner: radius, ...style });
}

export function glazedBrick(box: Box, role: Paint = TINTS.b): Drawing {
  return [
    rectangle(grown(box, -1), { role, fill: 1, width: 0, corner: 3 }),
    rectangle(
      { ...grown(box, -3.5), height: 2.5 },
      { role: 'shine', fill: 0.3, width: 0, corner: 1.25 },
    ),
  ];
}

const CRACK = polyline(toPoints([-11, -9, -8, -3, -12, 1, -9, 9]), { role: 'panel', width: 1.25 });

/** A tough brick has a stud for each hit that it can still take, and cracks once struck. */
export function brickMarks(
  { x, y, width, height, strength, hitsLeft }: Brick,
  role: Paint,
): Drawing {
  if (strength === 1) return null;
  const studs = Array.from({ length: hitsLeft }, (_, index) => [
    8 * index - 4 * (hitsLeft - 1),
    1.5,
    2.4,
  ]);
  return local(vec(x + width / 2, y + height / 2), 1, [
    discs(studs.flat(), { role }),
    hitsLeft < strength && CRACK,
  ]);
}

const PEN = { role: 'ink', width: 1.75 } as const;
const ICONS: Record<GiftKind, Drawing> = {
  wide: path('MLMLLMLL', toPoints([-7, 0, 7, 0, -4, -3, -7, 0, -4, 3, 4, -3, 7, 0, 4, 3]), PEN),
  split: discs([0, -4.5, 2.8, -4.2, 3, 2.8, 4.2, 3, 2.8], { role: 'ball' }),
  slow: path('MLLLZ', toPoints([-4, -6, 4, -6, -4, 6, 4, 6]), PEN),
};

export function giftToken(kind: GiftKind, at: Vec2): Drawing {
  return local(at, 1, [
    circle(ZERO, GIFT_RADIUS, { role: 'muted', fillRole: 'page', fill: 1, width: 1.5 }),
    ICONS[kind],
  ]);
}

/** Two sides and a roof. */
export function room({ width, height }: Box, depth: number): Drawing {
  return group({ term: 'walls' }, [
    wall(vec(0, height), ZERO, vec(-1, 0), depth),
    wall(ZERO, vec(width, 0), vec(0, -1), depth),
    wall(vec(width, 0), vec(width, height), vec(1, 0), depth),
  ]);
}
