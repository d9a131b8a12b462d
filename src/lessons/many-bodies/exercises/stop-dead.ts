import { goalExercise } from '../../../exercises/types.ts';
import { length } from '../../../physics/math/vector.ts';
import twoBalls from '../figures/two-balls.ts';

export default goalExercise({
  title: 'Stop it dead',
  prompt:
    'With $e = 1$, a ball stops dead when it hits its twin head on. Make $a$ stop dead against a ball that is heavier than itself.',
  figure: twoBalls,
  start: { massA: 2, massB: 5, aim: 0.3, e: 1 },
  met: ({ massA, massB, state }) => massB > massA && length(state.balls[0].velocity) < 0.5,
  mistakes: [
    {
      applies: ({ massA, massB }) => massB <= massA,
      example: { massA: 5, aim: 0 },
      message: 'Ball $b$ has to be the heavier of the two.',
    },
    {
      applies: ({ aim }) => aim > 0,
      example: {},
      message:
        'Off centre, part of $a$’s velocity is at right angles to the normal, and no knock can take that away.',
    },
    {
      applies: ({ state }) => state.balls[0].velocity.x < 0,
      example: { aim: 0 },
      message:
        'It bounces back, so the impulse is more than all of its momentum. Soften the knock.',
    },
    {
      applies: ({ state }) => state.balls[0].velocity.x > 0,
      example: { aim: 0, e: 0 },
      message: 'It is still going forwards, so the impulse is too small. Try a little more bounce.',
    },
  ],
  hints: [
    'Hit it head on. With $e = 1$ the light ball comes back, and with $e = 0$ it carries on.',
    'If $a$ stops, $b$ has all the momentum. How fast is $b$ going then, as a fraction of the speed that they closed at?',
  ],
  answer: { massA: 2, massB: 5, aim: 0, e: 0.4 },
  working: [
    'If $a$ stops, $b$ takes all of its momentum, $m_a c$, and leaves at $m_a c / m_b$.',
    'That is the parting speed, which must be $e c$. So aim head on with $e = m_a / m_b$: for masses of 2 and 5, $e = 0.4$.',
  ],
});
