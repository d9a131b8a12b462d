import bricks from '../../../games/bricks/index.ts';
import closestPoint from './closest-point.ts';
import corner from './corner.ts';
import deadHeat from './dead-heat.ts';
import doubleFlip from './double-flip.ts';
import leastAngle from './least-angle.ts';
import oneShot from './one-shot.ts';
import roundedBox from './rounded-box.ts';
import seam from './seam.ts';

export const figures = {
  'one-shot': oneShot,
  'closest-point': closestPoint,
  'rounded-box': roundedBox,
  corner,
  'double-flip': doubleFlip,
  seam,
  'dead-heat': deadHeat,
  'least-angle': leastAngle,
  bricks,
};
