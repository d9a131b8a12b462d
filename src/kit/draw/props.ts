// Things drawn as things, so that a balloon looks the same in every lesson and game.
import { pointAlong } from '../../physics/geometry/segment.ts';
import { angleOf } from '../../physics/math/trig.ts';
import {
  add,
  advance,
  distance,
  normalize,
  perpendicular,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../physics/math/vector.ts';
import type { Box, Drawing, Style } from './shape-types.ts';
import {
  circle,
  group,
  line,
  local,
  path,
  polygon,
  rectangle,
  strokes,
  toPoints,
} from './shapes.ts';

type Look = Pick<Style, 'role' | 'term' | 'opacity'>;

/** `glass` draws it clear, with a firm rim, so that the maths on top of it can be read. */
type Body = Look & { glass?: boolean };

const SOLID = { fill: 1, width: 0 };
const GLASS = { fill: 0.14, width: 1.75 };

/** The dark crescent on a unit circle that is lit from the top left. */
const CRESCENT = toPoints([
  0.707, -0.707, 1.098, -0.317, 1.098, 0.317, 0.707, 0.707, 0.317, 1.098, -0.317, 1.098, -0.707,
  0.707, 0.25, 1.12, 1.12, 0.25, 0.707, -0.707,
]);

function shade(role: Style['role']): Drawing {
  return path('MCCCZ', CRESCENT, { role, fill: 0.16, width: 0 });
}

function shine(x: number, y: number, size: number, strength: number): Drawing {
  return local(
    vec(x, y),
    vec(size, size * 0.58),
    circle(ZERO, 1, { role: 'shine', fill: strength, width: 0 }),
    -0.8,
  );
}

/** `sway` tilts the knot and string, in radians. */
export function balloon(
  center: Vec2,
  radius: number,
  { role = 'ball', sway = 0, glass, ...look }: Body & { sway?: number } = {},
): Drawing {
  const string = toPoints([0, 1.14, -0.2, 1.42, 0.22, 1.62, 0.02, 2]);
  const knot = toPoints([0.05, 1, 0.14, 1.17, -0.14, 1.17, -0.05, 1]);
  return group(look, [
    local(
      center,
      radius,
      [path('MC', string, { role: 'muted', width: 1 }), polygon(knot, { role, fill: 1, width: 1 })],
      sway,
    ),
    local(center, radius, [
      circle(ZERO, 1, { role, ...(glass ? GLASS : SOLID) }),
      shade(glass ? role : 'shadow'),
      shine(-0.42, -0.46, 0.27, glass ? 0.4 : 0.6),
    ]),
  ]);
}

/** `squash` flattens it along that direction, by a share of its radius equal to its length. */
export function ball(
  center: Vec2,
  radius: number,
  { role = 'ball', squash = ZERO, glass, ...look }: Body & { squash?: Vec2 } = {},
): Drawing {
  const flat = 1 - Math.min(0.6, distance(squash, ZERO));
  return group(look, [
    local(
      center,
      vec(radius * flat, radius * (1.5 - flat / 2)),
      circle(ZERO, 1, { role, ...(glass ? GLASS : SOLID) }),
      angleOf(squash),
    ),
    local(center, radius * flat, [
      flat > 0.97 && shade(glass ? role : 'shadow'),
      shine(-0.36, -0.4, 0.3, 0.55),
    ]),
  ]);
}

/** Where a ball was, or would be. */
export function ghost(center: Vec2, radius: number, style: Style = {}): Drawing {
  return circle(center, radius, {
    role: 'muted',
    width: 1.25,
    dash: 'dashed',
    fill: 0.07,
    ...style,
  });
}

export function peg(center: Vec2, radius: number, { role = 'wood', ...look }: Look = {}): Drawing {
  return group(
    look,
    local(center, radius, [
      circle(vec(0.25, 0.35), 1.05, { role: 'shadow', fill: 0.2, width: 0 }),
      circle(ZERO, 1, {
        role: role === 'wood' ? 'muted' : role,
        fillRole: role,
        fill: 1,
        width: 1,
      }),
      circle(vec(-0.25, -0.28), 0.38, { role: 'shine', fill: 0.45, width: 0 }),
    ]),
  );
}

/** `twang` bows its middle sideways by that many world units. Draw its pegs after it. */
export function band(
  a: Vec2,
  b: Vec2,
  { twang = 0, ...style }: Style & { twang?: number } = {},
): Drawing {
  const bow = advance(pointAlong(a, b, 0.5), normalize(perpendicular(subtract(b, a))), 2 * twang);
  return path('MQ', [a, bow, b], { role: 'surface', width: 4, ...style });
}

/** A solid face from a to b, hatched for `depth` world units on the side that `behind` points to. */
export function wall(
  a: Vec2,
  b: Vec2,
  behind: Vec2,
  depth: number,
  { role = 'surface', ...look }: Look = {},
): Drawing {
  const back = scale(normalize(behind), depth);
  const span = distance(a, b);
  const hatches = Math.min(200, Math.floor(span / (depth * 0.8)));
  const hatching = Array.from({ length: hatches }, (_, index) => {
    const from = pointAlong(a, b, index / hatches);
    const to = add(pointAlong(a, b, (index + 1) / hatches), back);
    return [from.x, from.y, to.x, to.y];
  });
  return group(look, [
    polygon([a, b, add(b, back), add(a, back)], { role, fill: 0.08, width: 0 }),
    strokes(hatching.flat(), { role, width: 1, opacity: 0.35 }),
    line(a, b, { role, width: 2.5 }),
  ]);
}

export function paddle(box: Box, { role = 'surface', glass, ...look }: Body = {}): Drawing {
  const edge = Math.min(box.width, box.height) * 0.22;
  const flat = box.width > box.height;
  const gleam = {
    x: box.x + edge,
    y: box.y + edge,
    width: flat ? box.width - 2 * edge : edge,
    height: flat ? edge : box.height - 2 * edge,
  };
  return group(look, [
    rectangle(box, { role, corner: edge, ...(glass ? GLASS : SOLID) }),
    rectangle(gleam, { role: glass ? role : 'shine', corner: edge, fill: 0.28, width: 0 }),
  ]);
}

/** A path that thins and fades towards its oldest point, which comes first. */
export function trail(
  points: readonly Vec2[],
  { role = 'ball', width = 3, thickness, opacity = 0.5, term }: Style = {},
): Drawing {
  const pieces = Math.min(12, points.length - 1);
  return Array.from({ length: Math.max(0, pieces) }, (_, index) => {
    const at = (piece: number): number => Math.round((piece * (points.length - 1)) / pieces);
    const part = points.slice(at(index), at(index + 1) + 1);
    const age = (index + 1) / pieces;
    const taper = 0.35 + 0.65 * age;
    return path('M'.padEnd(part.length, 'L'), part, {
      role,
      term,
      width: width * taper,
      thickness: thickness && thickness * taper,
      opacity: opacity * age * age,
    });
  });
}
