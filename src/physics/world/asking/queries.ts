// What is at a point, and what a moving circle would hit first.
import { earlier, type Hit } from '../../collision/sweep.ts';
import { add, advance, distance, dot, length, vec, ZERO, type Vec2 } from '../../math/vector.ts';
import { outlineContains } from '../../rigid/contains.ts';
import { placeOutline, type Outline } from '../../rigid/shape.ts';
import { sweepOutline } from '../../rigid/sweep-outline.ts';
import type { Extra } from '../extra.ts';
import type { State } from '../state.ts';
import { shapesOf } from '../storage/body-shapes.ts';
import { refTo, type Ref } from './events.ts';

export interface CastOptions {
  /** 0, the default, is a ray. */
  radius?: number;
  /** The groups to pass through. */
  ignores?: readonly string[];
}

export interface CastHit extends Ref {
  /** The share of the motion made before the touch. */
  t: number;
  /** Where it touches the thing's surface. */
  point: Vec2;
  /** Length 1, pointing out of the thing. */
  normal: Vec2;
}

interface Thing {
  readonly ref: Ref;
  readonly outlines: readonly Outline[];
  /** Segments and links have none. */
  readonly position?: Vec2;
  /** Whether it stops a ball. */
  readonly solid: boolean;
  readonly extra: Extra | undefined;
}

/** Everything that may come within `margin` of the box between two points. Most are never built. */
function thingsNear(state: State, p: Vec2, q: Vec2, margin: number): Thing[] {
  const things: Thing[] = [];
  const [middleX, middleY] = [(p.x + q.x) / 2, (p.y + q.y) / 2];
  const [halfX, halfY] = [
    Math.abs(p.x - q.x) / 2 + margin + 1e-6,
    Math.abs(p.y - q.y) / 2 + margin + 1e-6,
  ];
  const isNear = (x: number, y: number, reachX: number, reachY = reachX): boolean =>
    Math.abs(x - middleX) <= halfX + reachX && Math.abs(y - middleY) <= halfY + reachY;
  const isNearLine = (ax: number, ay: number, bx: number, by: number, radius: number): boolean =>
    isNear(
      (ax + bx) / 2,
      (ay + by) / 2,
      Math.abs(ax - bx) / 2 + radius,
      Math.abs(ay - by) / 2 + radius,
    );
  const keep = (
    kind: Exclude<Ref['kind'], 'walls'>,
    i: number,
    outlines: Outline[],
    position?: Vec2,
  ): void => {
    const { columns, extras } = state[kind];
    const solid = kind !== 'joints' && !('sensor' in columns && columns.sensor[i]);
    things.push({ ref: refTo(state, kind, i), outlines, position, solid, extra: extras[i] });
  };

  for (const kind of ['balls', 'pegs', 'joints'] as const) {
    const { count, columns } = state[kind];
    const { x, y } = columns;
    const radii = 'radius' in columns ? columns.radius : undefined;
    for (let i = 0; i < count; i++) {
      const radius = radii ? radii[i] : 0;
      if (isNear(x[i], y[i], radius))
        keep(kind, i, [{ points: [vec(x[i], y[i])], radius }], vec(x[i], y[i]));
    }
  }
  const { bodies, segments, links, joints } = state;
  const { x, y, angle } = bodies.columns;
  for (let i = 0; i < bodies.count; i++) {
    const { outlines, reach } = shapesOf(bodies, i);
    if (!isNear(x[i], y[i], reach)) continue;
    const position = vec(x[i], y[i]);
    keep(
      'bodies',
      i,
      outlines.map((outline) => placeOutline(outline, position, angle[i])),
      position,
    );
  }
  const { ax, ay, bx, by, radius } = segments.columns;
  for (let i = 0; i < segments.count; i++) {
    if (isNearLine(ax[i], ay[i], bx[i], by[i], radius[i]))
      keep('segments', i, [{ points: [vec(ax[i], ay[i]), vec(bx[i], by[i])], radius: radius[i] }]);
  }
  const { from, to, solid } = links.columns;
  const { x: endX, y: endY } = joints.columns;
  for (let i = 0; i < links.count; i++) {
    const a = from[i],
      b = to[i];
    if (solid[i] && isNearLine(endX[a], endY[a], endX[b], endY[b], 0))
      keep('links', i, [{ points: [vec(endX[a], endY[a]), vec(endX[b], endY[b])], radius: 0 }]);
  }
  return things;
}

/** Each wall's normal, and how far `point` is on the open side of it. */
function wallsAround(
  { settings: { bounds } }: State,
  point: Vec2,
): { gap: number; normal: Vec2 }[] {
  if (!bounds) return [];
  return [
    { gap: point.x, normal: vec(1, 0) },
    { gap: bounds.width - point.x, normal: vec(-1, 0) },
    { gap: point.y, normal: vec(0, 1) },
    { gap: bounds.height - point.y, normal: vec(0, -1) },
  ];
}

export function isOnAny(outlines: readonly Outline[], point: Vec2): boolean {
  // A line has no thickness, and rounding would decide whether a point is on it.
  return outlines.some(({ points, radius }) =>
    outlineContains({ points, radius: radius + 1e-9 }, point),
  );
}

export function thingsAt(state: State, point: Vec2): Ref[] {
  return [
    ...thingsNear(state, point, point, 0).flatMap(({ ref, outlines }) =>
      isOnAny(outlines, point) ? [ref] : [],
    ),
    ...wallsAround(state, point).flatMap(({ gap }, index) =>
      gap <= 0 ? [refTo(state, 'walls', index)] : [],
    ),
  ];
}

export function cast(
  state: State,
  from: Vec2,
  motion: Vec2,
  { radius = 0, ignores = [] }: CastOptions,
): CastHit | null {
  let first: (Hit & { ref: Ref }) | null = null;
  const consider = (ref: Ref, hit: Hit | null): void => {
    // Rounding makes a slide along something look like a very slight approach.
    if (hit && (hit.t > 0 || dot(hit.normal, motion) < -1e-9 * length(motion)))
      first = earlier(first, { ...hit, ref });
  };
  for (const { ref, outlines, position, solid, extra } of thingsNear(
    state,
    from,
    advance(from, motion, 1),
    radius,
  )) {
    if (!solid || (extra?.group !== undefined && ignores.includes(extra.group))) continue;
    // From a thing's own middle, every way leads out.
    if (position && distance(position, from) <= 1e-9 && isOnAny(outlines, from)) continue;
    for (const outline of outlines) consider(ref, sweepOutline(from, radius, motion, outline));
  }
  wallsAround(state, from).forEach(({ gap, normal }, index) => {
    const closing = -dot(motion, normal);
    const t = Math.max(0, gap - radius) / closing;
    if (closing > 0 && t <= 1) consider(refTo(state, 'walls', index), { t, normal });
  });
  return first && describe(first, from, motion, radius);
}

function describe(
  { ref, t, normal }: Hit & { ref: Ref },
  from: Vec2,
  motion: Vec2,
  radius: number,
): CastHit {
  // Adding zero turns −0 into 0.
  return {
    ...ref,
    t: t + 0,
    point: advance(advance(from, motion, t), normal, -radius),
    normal: add(normal, ZERO),
  };
}
