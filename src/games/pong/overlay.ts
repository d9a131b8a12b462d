// The maths of the last bounce off a paddle, drawn where it happened.
import {
  angleMark,
  arrow,
  circle,
  ghost,
  label,
  line,
  num,
  spot,
  type Drawing,
} from '../../kit/index.ts';
import { reflect } from '../../physics/collision/reflect.ts';
import { arcCenter } from '../../physics/geometry/arc.ts';
import { angleBetween, toDegrees } from '../../physics/math/trig.ts';
import { advance, length, normalize, perpendicular, vec } from '../../physics/math/vector.ts';
import { arcPaddleOutline } from './paddle-picture.ts';
import type { Rally, Shot } from './rally.ts';

const FAINT = { role: 'muted', width: 1, dash: 'dashed' } as const;

function shotMaths({ paddle, at, center, normal, before, after }: Shot, radius: number): Drawing {
  const forward = vec(paddle.facing, 0);
  const tangent = perpendicular(normal);
  const [arriving, leaving] = [normalize(before), normalize(after)];
  const mirrored = reflect(arriving, normal);
  const overruled = Math.abs(angleBetween(mirrored, leaving)) > 0.05;
  const degrees = Math.abs(toDegrees(angleBetween(forward, leaving)));
  return [
    paddle.kind === 'curved' &&
      circle(arcCenter(paddle), paddle.arcRadius, { ...FAINT, opacity: 0.6 }),
    arcPaddleOutline(paddle, { width: 1, fill: 0.1 }),
    line(advance(at, tangent, -60), advance(at, tangent, 60), { role: 'surface', dash: 'dashed' }),
    line(center, advance(center, forward, 70), FAINT),
    angleMark(center, forward, leaving, { role: 'velocity' }),
    line(advance(center, arriving, -110), center, { role: 'velocity', dash: 'dotted' }),
    overruled && [
      arrow(center, advance(center, mirrored, 90), { ...FAINT, width: 1.5 }),
      label(advance(center, mirrored, 90), 'mirror', { role: 'muted', side: mirrored }),
    ],
    arrow(center, advance(center, leaving, 120), { role: 'velocity' }),
    arrow(at, advance(at, normal, 70), { role: 'normal' }),
    ghost(center, radius),
    spot(at, { role: 'measure', size: 3.5 }),
    label(advance(at, normal, 70), '$n$', { role: 'normal', side: normal }),
    // The numbers go across the court from the bounce, clear of its arrows.
    label(
      vec(-200 * paddle.facing, at.y > 0 ? -110 : 150),
      `${num(degrees, 0)}° at ${num(length(after), 0)} px/s`,
      { role: 'velocity', side: 'center' },
    ),
  ];
}

export function mathsOverlay({ ball, shot }: Rally): Drawing {
  return [
    shot && shotMaths(shot, ball.radius),
    arrow(ball.position, advance(ball.position, ball.velocity, 0.12), { role: 'velocity' }),
  ];
}
