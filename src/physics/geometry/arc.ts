// The curved paddle: a slice of a disc, with its thin tips cut off.
import { asin } from '../math/trig.ts';
import {
  advance,
  distance,
  normalize,
  subtract,
  vec,
  type Vec2,
} from '../math/vector.ts';
import { closestPointOnSegment, type Segment } from './segment.ts';

/** Upright and solid, with a curved face and a straight back. */
export interface ArcPaddle {
  /** The middle of its face. */
  readonly position: Vec2;
  /** Right (1) or left. */
  readonly facing: 1 | -1;
  readonly height: number;
  /** At least half the height. Infinity makes the face flat. */
  readonly arcRadius: number;
  /** How thick it is where the tips were cut. */
  readonly endWidth: number;
}

/** The face's tilt, in radians, at a contact's offset. */
export function arcTilt(
  contactOffset: number,
  arcRadius: number,
): number {
  const sine = contactOffset / arcRadius;
  // 0 ÷ 0 has no tilt. Our asin takes a sine past ±1 as ±1.
  return Number.isNaN(sine) ? 0 : asin(sine);
}

/** How far the face has fallen back, `offset` from its middle. */
export function arcSag(offset: number, arcRadius: number): number {
  // R − √(R² − y²), rearranged so that an infinite R gives 0.
  const square = offset * offset;
  const rest = Math.max(0, arcRadius * arcRadius - square);
  return square / (arcRadius + Math.sqrt(rest));
}

export function pointOnArc(paddle: ArcPaddle, offset: number): Vec2 {
  const { position, facing, arcRadius } = paddle;
  const x = position.x - facing * arcSag(offset, arcRadius);
  return vec(x, position.y + offset);
}

export function arcCenter(paddle: ArcPaddle): Vec2 {
  const { position, facing, arcRadius } = paddle;
  return vec(position.x - facing * arcRadius, position.y);
}

/** Whether a direction from the circle's centre meets the face. */
export function withinArc(paddle: ArcPaddle, normal: Vec2): boolean {
  const offset = Math.abs(normal.y) * paddle.arcRadius;
  return normal.x * paddle.facing > 0 && offset <= paddle.height / 2;
}

/** The back, the two cut ends, and the face too if it is flat. */
export function straightEdges(paddle: ArcPaddle): Segment[] {
  const low = pointOnArc(paddle, -paddle.height / 2);
  const high = pointOnArc(paddle, paddle.height / 2);
  const back = low.x - paddle.facing * paddle.endWidth;
  const edges = [
    { a: vec(back, low.y), b: vec(back, high.y) },
    { a: vec(back, low.y), b: low },
    { a: vec(back, high.y), b: high },
  ];
  if (paddle.arcRadius === Infinity) edges.push({ a: low, b: high });
  return edges;
}

function nearestOnOutline(p: Vec2, paddle: ArcPaddle): Vec2 {
  const points = straightEdges(paddle).map(({ a, b }) =>
    closestPointOnSegment(p, a, b),
  );
  if (paddle.arcRadius < Infinity) {
    const center = arcCenter(paddle);
    const outward = normalize(subtract(p, center));
    if (withinArc(paddle, outward))
      points.push(advance(center, outward, paddle.arcRadius));
  }
  return points.reduce((best, point) =>
    distance(p, point) < distance(p, best) ? point : best,
  );
}

/** How far p is outside (below 0 inside), and the way out. */
export function arcClearance(
  p: Vec2,
  paddle: ArcPaddle,
): { gap: number; normal: Vec2 } {
  const { position, facing, height } = paddle;
  const offset = p.y - position.y;
  const [back] = straightEdges(paddle);
  const inside =
    Math.abs(offset) < height / 2 &&
    (p.x - back.a.x) * facing > 0 &&
    (p.x - pointOnArc(paddle, offset).x) * facing < 0;
  const nearest = nearestOnOutline(p, paddle);
  const out = inside ? subtract(nearest, p) : subtract(p, nearest);
  return {
    gap: distance(p, nearest) * (inside ? -1 : 1),
    normal: normalize(out, vec(facing, 0)),
  };
}
