import { withoutDust } from '../../kit/index.ts';
import {
  closestPointOnSegment,
  distanceToSegment,
  pointAlong,
  projectOntoLine,
} from '../../physics/geometry/segment.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { dot, subtract, type Vec2 } from '../../physics/math/vector.ts';

export interface Steps {
  readonly along: Vec2;
  readonly toP: Vec2;
  readonly product: number;
  readonly lengthSquared: number;
  readonly tHat: number;
  readonly foot: Vec2;
  readonly tStar: number;
  readonly closest: Vec2;
  readonly d: number;
}

/** Every value on the way from three points to a distance, for figures that show their working. */
export function stepsOf({ p, a, b }: Readonly<Record<'p' | 'a' | 'b', Vec2>>): Steps {
  const [along, toP] = [subtract(b, a), subtract(p, a)];
  const tHat = withoutDust(projectOntoLine(p, a, b));
  return {
    along,
    toP,
    product: dot(toP, along),
    lengthSquared: dot(along, along),
    tHat,
    foot: pointAlong(a, b, tHat),
    tStar: clamp(tHat, 0, 1),
    closest: closestPointOnSegment(p, a, b),
    d: withoutDust(distanceToSegment(p, a, b)),
  };
}
