import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'ball-goes-through-bricks': {
    symptom: 'The ball hits two bricks and doesn’t bounce',
    also: [
      'Breakout ball goes straight through the bricks',
      'ball destroys two blocks at once',
      'double collision cancels the bounce',
    ],
    group: 'passes',
    cause:
      'Your loop reverses the ball once for each brick that it touches. Two bricks in the same frame reverse it twice, so it carries straight on.',
    figure: 'double-flip',
    fixed: { fixed: true },
    remedy: 'Break every brick that was hit, but bounce only once.',
    code: { symbol: 'smashBricks', mark: 'reflect(' },
  },
  'ball-catches-on-seam': {
    symptom: 'The ball catches on the seam between tiles',
    also: [
      'ghost collision',
      'player snags on tile edges in a tilemap',
      'ball is kicked sideways by a flat wall',
    ],
    group: 'bounces',
    cause:
      'The ball sinks into one tile, far enough to reach the hidden corner of the next. If that tile is tested first, the ball bounces off a corner that it could never have reached.',
    figure: 'seam',
    fixed: { fixed: true },
    remedy: 'Sweep the ball against every tile, and take the earliest hit.',
    code: { symbol: 'sweepBoxes', mark: 'Math.min' },
  },
  'ball-bounces-wrong-off-corner': {
    symptom: 'The ball bounces the wrong way off a corner',
    also: ['which side of the rectangle was hit', 'ball goes straight back when it grazes a brick'],
    group: 'bounces',
    cause:
      'Flipping the vertical velocity is right only for the top and bottom of a box. At a corner the surface faces the ball’s centre, and that can be any direction.',
    figure: 'corner',
    fixed: { fixed: true },
    remedy: 'Ask the sweep for the normal at the hit, and reflect the velocity in it.',
    code: { symbol: 'sweepBox reflect' },
  },
  'bounce-depends-on-order': {
    symptom: 'The bounce depends on the order of the bricks',
    also: ['ball always veers to one side at a gap', 'two collisions at the same time'],
    group: 'bounces',
    cause:
      'The ball meets two corners at the same instant. Your code takes whichever comes first in its list, so the list chooses the bounce.',
    figure: 'dead-heat',
    fixed: { order: 'together' },
    remedy: 'Count hits at the same instant as one, and add their normals.',
    code: { symbol: 'sweepBoxes', mark: 'tied' },
  },
  'ball-never-comes-down': {
    symptom: 'The ball never comes down',
    also: [
      'Breakout ball is stuck bouncing horizontally',
      'ball goes sideways between the walls for ever',
      'ball angle is too flat or shallow',
    ],
    group: 'drags',
    cause:
      'The side walls reverse only the horizontal velocity. A ball that is flying almost horizontally keeps its tiny vertical speed, and nothing will ever add to it.',
    figure: 'least-angle',
    fixed: { limited: true },
    remedy: 'After each bounce, keep the ball at least a small angle away from horizontal.',
    code: { symbol: 'limitFlatness', mark: 'leastAngle' },
  },
};
