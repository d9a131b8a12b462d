import { goalExercise } from '../../../exercises/types.ts';
import tooFast from '../figures/too-fast.ts';
import { hitZone, PADDLE } from '../scene.ts';

const zone = hitZone(PADDLE);
const SLOWEST = zone.height + 1;

export default goalExercise({
  title: 'Slip through slowly',
  prompt: `A very fast ball gets through easily. Get one through the paddle at the lowest setting of “Fall per frame” for which it can be done. The hit zone runs from $y = ${zone.y}$ to $y = ${zone.y + zone.height}$.`,
  figure: tooFast,
  start: { fall: 15 },
  met: ({ caught, fall }) => !caught && fall === SLOWEST,
  mistakes: [
    {
      applies: ({ fall }) => fall < SLOWEST,
      example: { fall: zone.height },
      message:
        'At this speed no start will do. A step has to be longer than the zone is tall to clear it.',
    },
    {
      applies: ({ caught }) => caught,
      example: { fall: SLOWEST },
      message:
        'This step is long enough, but one of its dots lands in the zone. Move the start, and all the dots move with it.',
    },
    {
      applies: ({ caught }) => !caught,
      example: { fall: 28 },
      message:
        'It got through, but a slower ball can do it too, if it starts in just the right place.',
    },
  ],
  hints: [
    'One dot must be just above the zone and the next just below it. A dot on the edge counts as a hit.',
    `Fall by ${SLOWEST}, and aim for a dot at $y = ${zone.y - 0.5}$. Count back from there in steps of ${SLOWEST}.`,
  ],
  answer: { fall: SLOWEST, from: 46.5 },
  working: [
    `The zone is ${zone.height} tall, edges included, so the slowest setting that can clear it is ${SLOWEST}.`,
    'Start at 46.5, and the dots fall at 67.5, 88.5, 109.5 and 130.5. A bug that needs such luck can hide from its programmer for a long time.',
  ],
});
