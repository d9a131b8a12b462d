import { num } from '../../kit/index.ts';
import { reflectOffMoving } from '../../physics/collision/reflect.ts';
import { arcTilt } from '../../physics/geometry/arc.ts';
import { toDegrees } from '../../physics/math/trig.ts';
import { vec } from '../../physics/math/vector.ts';
import { degrees, FORWARD, PADDLE, shotAt } from './bench.ts';

const out = (offset: number, rise: number): string => degrees(shotAt(offset, rise).out, 0);

export const numbers = {
  tilt: degrees(shotAt(20).tilt),
  level: out(20, 0),
  flattened: out(-20, 50),
  steepened: out(20, 50),
  backwards: out(35, 55),
  trueTilt: degrees(shotAt(40).tilt),
  wrongTilt: degrees(toDegrees(arcTilt(50, PADDLE.arcRadius))),
  struck: num(reflectOffMoving(vec(-5, 0), FORWARD, vec(2, 0)).x),
};
