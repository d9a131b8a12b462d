import { startCrossing, stepCrossing } from '../../games/bridge/crossing.ts';
import { structure, traffic } from '../../games/bridge/draw-bridge.ts';
import { zigzagBridge } from '../../games/bridge/samples.ts';
import { local } from '../../kit/index.ts';
import { vec } from '../../physics/math/vector.ts';

const design = zigzagBridge(40);
const crossing = startCrossing(design);
while (crossing.step < 130) stepCrossing(crossing);

export default local(vec(25, 125), 1.35, [
  structure(crossing.world, design),
  traffic(crossing, 60, true),
]);
