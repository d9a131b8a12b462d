import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'ball-sticks-to-moving-paddle': {
    symptom: 'The ball is caught when the paddle moves onto it',
    also: [
      'Pong ball sticks to the side or edge of a moving paddle',
      'ball hits the paddle twice',
      'one hit counts many times',
    ],
    group: 'sticks',
    cause:
      'A paddle that slides onto the ball overlaps it for several frames. Each of those frames counts as a new hit, and turns the ball round again.',
    figure: 'late-paddle',
    fixed: { method: 'check' },
    remedy: 'Leave the ball alone if it is already moving away from the paddle’s face.',
    code: { symbol: 'steerOffPaddle', mark: 'approaching' },
  },
  'ball-bounces-backwards': {
    symptom: 'The ball flies backwards off the paddle’s tip',
    also: [
      'ball goes the wrong way off the end of the paddle',
      'bounce angle is too big',
      'own goal',
    ],
    group: 'bounces',
    cause:
      'The angle grows with the distance from the paddle’s middle to the ball’s centre. A ball can clip the tip while its centre is beyond the end, so the angle passes your maximum.',
    figure: 'clipped',
    fixed: { fix: true },
    remedy: 'Clamp the hit’s place between −1 and 1 before you turn it into an angle.',
    code: { symbol: 'paddleAngle', mark: 'clamp' },
  },
  'ball-always-same-angle': {
    symptom: 'The ball always bounces at the same angle',
    also: [
      'Pong is boring and predictable',
      'player can’t aim the ball',
      'ball repeats the same path',
    ],
    group: 'drags',
    cause:
      'A flat paddle is a mirror: it reverses one part of the velocity and keeps the other. The angle of the serve lasts for the whole rally, whatever the players do.',
    figure: 'aimed-rally',
    bug: { params: { steers: false } },
    fixed: { steers: true },
    remedy: 'Let the place where the ball lands on the paddle choose its new angle.',
    code: { symbol: 'paddleAngle steerOffPaddle' },
  },
};
