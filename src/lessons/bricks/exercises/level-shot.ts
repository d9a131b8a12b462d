import { goalExercise } from '../../../exercises/types.ts';
import corner from '../figures/corner.ts';

export default goalExercise({
  title: 'Spoil the game',
  prompt:
    'One correct bounce can leave a player waiting. Drop this ball so that it leaves the corner almost horizontally, rising or falling by less than 0.5 a step. Try to work out the place before you slide.',
  figure: corner,
  start: { lane: -1, fixed: true },
  met: ({ state }) => Math.abs(state.ball.velocity.y) < 0.5,
  mistakes: [
    {
      applies: ({ fixed }) => !fixed,
      example: { fixed: false },
      message: 'A plain flip can only send it straight back up. Use the true normal.',
    },
    {
      applies: ({ lane }) => lane >= 0,
      example: { lane: 2 },
      message:
        'It lands on the face, where the normal is upright. The corner is at $x = 0$, so go left of that.',
    },
    {
      applies: ({ state }) => state.ball.velocity.y < 0,
      example: { lane: -2.5 },
      message:
        'It still leaves upwards. The normal must lean further, so catch the corner more finely.',
    },
    {
      applies: ({ state }) => state.ball.velocity.y > 0,
      example: { lane: -4.3 },
      message: 'That is too fine a graze, and the ball carries on downwards. Come back a little.',
    },
  ],
  hints: [
    'The normal lies half way between the way the ball came from and the way it leaves.',
    'At 45°, the centre is as far left of the corner as it is above it, and 5 away from it.',
  ],
  answer: { lane: -3.5, fixed: true },
  working: [
    'To send a falling ball off horizontally, the normal must lean at 45°. The centre is then $5 ÷ √2$, about 3.5, to the left of the corner.',
  ],
});
