// The paddle that this lesson experiments on. It faces right, and y points up.
import { num } from '../../kit/index.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { arcTilt, pointOnArc, type ArcPaddle } from '../../physics/geometry/arc.ts';
import { angleOf, fromAngle, toDegrees, toRadians } from '../../physics/math/trig.ts';
import { vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';

export const PADDLE: ArcPaddle = {
  position: ZERO,
  facing: 1,
  height: 100,
  arcRadius: 100,
  endWidth: 10,
};
export const FORWARD = vec(1, 0);
export const GUIDE = { role: 'muted', width: 1, dash: 'dashed' } as const;

/** Pale, so that lines and handles show through a paddle. */
export const SEE_THROUGH = { fill: 0.2, width: 2, term: 'paddle' };

export const degrees = (angle: number, digits = 1): string => `${num(angle, digits)}°`;

interface Shot {
  readonly contact: Vec2;
  readonly normal: Vec2;
  readonly arriving: Vec2;
  readonly leaving: Vec2;
  /** In degrees, as `out` is. */
  readonly tilt: number;
  readonly out: number;
}

/** A ball that touches the face at `offset` while rising at `rise` degrees. */
export function shotAt(offset: number, rise = 0, paddle = PADDLE): Shot {
  const tilt = arcTilt(offset, paddle.arcRadius);
  const normal = fromAngle(tilt);
  const arriving = fromAngle(toRadians(180 - rise));
  const leaving = reflect(arriving, normal);
  const contact = pointOnArc(paddle, offset);
  return {
    contact,
    normal,
    arriving,
    leaving,
    tilt: toDegrees(tilt),
    out: toDegrees(angleOf(leaving)),
  };
}
