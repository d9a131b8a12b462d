import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'ball-bounces-up-and-down': {
    symptom: 'The ball bounces up and down and hardly crosses',
    also: [
      'Pong ball goes almost vertical',
      'ball angle is too steep',
      'ball takes for ever to cross the court',
    ],
    group: 'drags',
    cause:
      'A curved or angled paddle can add to the ball’s slope at every hit. A nearly vertical ball spends its speed between the top and bottom walls, and has little left for crossing.',
    figure: 'steepness',
    fixed: { limit: true },
    remedy: 'After each hit, turn a steep shot back to a limit such as 60°, which is π/3.',
    code: { symbol: 'limitSteepness', mark: 'clamp' },
  },
};
