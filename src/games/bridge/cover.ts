import { local } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';
import { startCrossing, stepCrossing } from './crossing.ts';
import { structure, traffic } from './draw-bridge.ts';
import { LEVELS } from './levels.ts';
import { zigzagBridge } from './samples.ts';
import { clouds, hills, land, river, sky } from './scenery.ts';

const view = { x: -78, y: -100, width: 356, height: 223 };
const design = zigzagBridge(40);
const level = LEVELS[design.level];
const crossing = startCrossing(design);
while (crossing.step < 130) stepCrossing(crossing);

export default local(vec(70.2, 90), 0.9, [
  sky(view),
  clouds(view, 0),
  hills(view),
  land(level, view),
  structure(crossing.world, design),
  traffic(crossing, level.load, true),
  river(level, view, 0),
]);
