import { group, polygon, polyline, type Drawing, type Style } from '../../kit/index.ts';
import { pointOnArc, straightEdges, type ArcPaddle } from '../../physics/geometry/arc.ts';
import { lerp } from '../../physics/math/scalar.ts';
import { add, vec, type Vec2 } from '../../physics/math/vector.ts';

const PIECES = 32;

export function facePoints(paddle: ArcPaddle, from = -paddle.height / 2, to = -from): Vec2[] {
  return Array.from({ length: PIECES + 1 }, (_, index) =>
    pointOnArc(paddle, lerp(from, to, index / PIECES)),
  );
}

export function arcPaddleOutline(paddle: ArcPaddle, style: Style): Drawing {
  const [back] = straightEdges(paddle);
  return polygon([...facePoints(paddle), back.b, back.a], { role: 'surface', ...style });
}

export function arcPaddlePicture(paddle: ArcPaddle): Drawing {
  const inward = vec(-4 * paddle.facing, 0);
  const gleam = facePoints(paddle, -0.38 * paddle.height).map((point) => add(point, inward));
  return group({ term: 'paddle' }, [
    arcPaddleOutline(paddle, { fill: 1, width: 1 }),
    polyline(gleam, { role: 'shine', thickness: 2.5, opacity: 0.35 }),
  ]);
}
