import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'ball-goes-through-wall': {
    symptom: 'The ball goes through the wall',
    also: [
      'fast ball passes through the paddle',
      'bullet goes through thin walls',
      'ball falls through the floor',
      'collision is missed at high speed',
    ],
    group: 'passes',
    cause:
      'Your code moves the ball and then looks for an overlap. A fast ball is in front of the wall in one frame and behind it in the next, so no frame ever sees them touch.',
    figure: 'slip',
    fixed: { fix: true },
    remedy: 'Test the whole path of the step, and move the ball only as far as its first hit.',
    code: { symbol: 'sweepCircle moveBall' },
  },
  'substeps-still-miss': {
    symptom: 'Smaller steps still miss the collision',
    also: ['still tunnelling with substeps', 'more checks per frame don’t help'],
    group: 'passes',
    cause:
      'Cutting a step into three only triples the speed that is safe. Any faster ball still jumps the wall between two of the checks.',
    figure: 'substeps',
    fixed: { fix: true },
    remedy: 'Work out when the path meets the wall. That is one test, at any speed.',
    code: { symbol: 'sweepCircle moveBall' },
  },
  'ball-clips-end-of-wall': {
    symptom: 'The ball slips through the end of a wall',
    also: ['ball clips through corners', 'collision misses the endpoint of a line segment'],
    group: 'passes',
    cause:
      'Your sweep tests only the two long sides of the wall. A ball that comes at the end passes between those sides without crossing either.',
    figure: 'open-ends',
    fixed: { fix: true },
    remedy: 'Sweep against a circle at each end too, and keep the earliest hit.',
    code: { symbol: 'sweepPeg sweepCircle' },
  },
};
