// Walks a newcomer through the first bridge, for as long as they follow along.
import { sameValue } from '../../kit/define/values.ts';
import { arrow, circle, toPoints, type Drawing } from '../../kit/index.ts';
import type { Design } from './design.ts';
import { LEVELS } from './levels.ts';

const ROAD = toPoints([40, 0, 80, 0]);
const MARK = { role: 'ball', width: 3 } as const;

type Advice = readonly [words: string, mark?: Drawing];

/** By the number of links built. */
const STEPS: Readonly<Record<number, Advice | undefined>> = {
  0: ['Click or tap the ring to lay road.', circle(ROAD[0], 10, MARK)],
  2: ['And again, to reach the far bank.', circle(ROAD[1], 10, MARK)],
  4: ['Drag along the arrow to prop it up.', arrow(LEVELS[0].anchors[3], ROAD[1], MARK)],
  5: ['Now press Test.'],
};

export function adviceFor({ level, joints, links }: Design): Advice {
  const following =
    level === 0 &&
    joints.slice(4).every((joint, index) => sameValue(joint, ROAD[index])) &&
    // Two clicks link from these joints, in this order. Road that was dragged out doesn't.
    [0, 2, 1, 4].every((from, index) => (links.at(index)?.from ?? from) === from);
  return (following && STEPS[links.length]) || [LEVELS[level].hint];
}
