import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'ball-stuck-in-paddle': {
    symptom: 'The ball gets stuck in the paddle',
    also: [
      'Breakout ball sticks inside the paddle',
      'ball rattles or slides along the bat',
      'Pong ball glitches in the paddle',
    ],
    group: 'sticks',
    cause:
      'Your code reverses the ball in every frame in which it overlaps the paddle. If one frame isn’t enough to get clear, the ball is reversed again, back into the paddle.',
    figure: 'rattle',
    fixed: { down: true },
    remedy: 'Bounce only a ball that is moving towards the paddle.',
    code: { symbol: 'hitsPaddle bounceOffPaddle', mark: 'movesDown(ball)' },
  },
  'ball-bounces-off-nothing': {
    symptom: 'The ball bounces off nothing',
    also: [
      'ball bounces in mid-air',
      'ball hits an invisible wall',
      'ball bounces too early, before it touches the paddle',
    ],
    group: 'bounces',
    cause:
      'The collision test checks that the ball is over the paddle, but not that it has come down far enough. So the whole column of air above the paddle counts as a hit.',
    figure: 'mid-air',
    fixed: { reached: true },
    remedy: 'Compare the bottom of the ball with the top of the paddle.',
    code: { symbol: 'bottomHasReached hitsPaddle', mark: 'bottomHasReached(ball, paddle)' },
  },
  'ball-bounces-when-it-misses': {
    symptom: 'The ball bounces even when it misses the paddle',
    also: ['paddle never misses', 'ball bounces beside the paddle', 'paddle hitbox is too wide'],
    group: 'bounces',
    cause:
      'The collision test looks only at the ball’s height. That makes the paddle a floor, which runs the whole way across the screen.',
    figure: 'no-ends',
    fixed: { leftEnd: true, rightEnd: true },
    remedy: 'Check the ball against both ends of the paddle too.',
    code: { symbol: 'hitsPaddle', mark: ['rightOfLeftEnd', 'leftOfRightEnd'] },
  },
  'missed-ball-comes-back': {
    symptom: 'A missed ball comes back up through the paddle',
    also: ['ball bounces from below or behind the paddle', 'ball bounces underneath the bat'],
    group: 'bounces',
    cause:
      'The test asks whether the ball is lower than the top of the paddle, and that stays true after a miss. When the lost ball drifts under the paddle, it counts as a hit.',
    figure: 'from-below',
    fixed: { notPast: true },
    remedy: 'Stop counting hits once the whole ball has passed the paddle’s top.',
    code: { symbol: 'topHasNotPassed hitsPaddle', mark: 'topHasNotPassed(ball, paddle)' },
  },
};
