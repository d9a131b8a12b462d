import { mix, path, polyline, strokes, type Drawing } from '../../kit/index.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import {
  advance,
  normalize,
  perpendicular,
  subtract,
  type Vec2,
} from '../../physics/math/vector.ts';

/** Cuts every corner, so that a row of links looks like one curve. */
function rounded(points: readonly Vec2[]): Vec2[] {
  const cuts = points
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((t) => pointAlong(points[index], to, t)));
  return [points[0], ...cuts, points[points.length - 1]];
}

/** A laid rope: a dark edge, a body, and a groove and a gleam for each twist. */
export function ropeShapes(joints: readonly Vec2[], thickness: number): Drawing {
  const points = rounded(joints);
  const dark = mix('surface', 'shadow', 0.5);
  const grooves: Vec2[] = [];
  const gleams: number[] = [];
  for (let index = 1; index < points.length - 2; index++) {
    const along = normalize(subtract(points[index + 1], points[index - 1]));
    const at = (forward: number, across: number): Vec2 =>
      advance(
        advance(points[index], along, forward * thickness),
        perpendicular(along),
        across * thickness,
      );
    grooves.push(at(-0.4, -0.46), at(0.15, -0.15), at(0.4, 0.46));
    const [from, to] = [at(0.15, -0.24), at(0.45, 0.05)];
    gleams.push(from.x, from.y, to.x, to.y);
  }
  return [
    polyline(points, { role: dark, thickness: thickness * 1.15, term: 'rope' }),
    polyline(points, { role: 'surface', thickness: thickness * 0.92, term: 'rope' }),
    path('MQ'.repeat(grooves.length / 3), grooves, { role: dark, thickness: thickness * 0.13 }),
    strokes(gleams, { role: 'shine', thickness: thickness * 0.15, opacity: 0.4 }),
  ];
}
