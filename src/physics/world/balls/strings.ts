import { ABSENT } from '../state.ts';
import type { Balls } from './balls.ts';
import { HELD, type CaughtBalls } from './caught-balls.ts';

/** Each ball that has gone past the end of its string is pulled back. */
export function pullStrings(balls: Balls, { flags }: CaughtBalls): void {
  const { count, columns } = balls.state.balls;
  const { stringLength } = columns;
  for (let i = 0; i < count; i++) if (stringLength[i] !== ABSENT) swing(balls, i, flags[i] & HELD);
}

function swing(balls: Balls, i: number, held: number): void {
  const { hookX, hookY, stringLength } = balls.state.balls.columns;
  const flight = balls.load(i);
  const { x, y, vx, vy } = flight;
  const span = Math.sqrt((x - hookX[i]) * (x - hookX[i]) + (y - hookY[i]) * (y - hookY[i]));
  if (span <= stringLength[i]) return;
  const outX = (x - hookX[i]) / span,
    outY = (y - hookY[i]) / span;
  flight.moveX = outX * (stringLength[i] - span);
  flight.moveY = outY * (stringLength[i] - span);
  flight.nudge();
  const outward = Math.max(0, vx * outX + vy * outY);
  flight.vx -= outward * outX;
  flight.vy -= outward * outY;
  // A taut string does no work, so give back what this took. A jerk does lose energy: it keeps only
  // the angular momentum about the hook, to which gravity may have added a little.
  const most = 1.02 * (held || stringLength[i] === 0 ? 1 : span / stringLength[i]);
  const earned =
    vx * vx +
    vy * vy +
    2 * (balls.pace.gravityX * (flight.x - x) + balls.pace.gravityY * (flight.y - y));
  const actual = flight.vx * flight.vx + flight.vy * flight.vy;
  const factor = actual > 1e-100 ? Math.min(most, Math.sqrt(Math.max(0, earned) / actual)) : 1;
  flight.vx *= factor;
  flight.vy *= factor;
  balls.store(i);
}
