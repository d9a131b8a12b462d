// Bodies that are being dragged. A free one is pulled by the point that was gripped, firmly but not
// with any force, so that what is in its way still stops it. A driven one is taken straight there.
import { DRIVEN, type Hold, type State } from '../../state.ts';
import type { BodyPace } from '../body-pace.ts';
import type { Bodies } from '../bodies.ts';
import { GROUND, MOVED_X, MOVED_Y, moverOfBody, PER_MASS, SPIN, X, Y } from '../movers.ts';
import { Pin } from './pin.ts';

/** The hardest pull: this many times its weight, and this many reaches a second, each second. */
const WEIGHTS = 50;
const REACHES = 3000;
/** The share of its spin that a held body loses in a second, so that it doesn't swing for ever. */
const STEADYING = 4;

export class Grips {
  private readonly pin: Pin;
  private readonly state: State;
  private readonly bodies: Bodies;
  private readonly pace: BodyPace;

  constructor(state: State, bodies: Bodies, pace: BodyPace) {
    this.state = state;
    this.bodies = bodies;
    this.pace = pace;
    this.pin = new Pin(bodies.movers);
  }

  /** Keeps each awake, and gives each driven one the velocity that reaches its target. */
  start(): void {
    const { holds, bodies } = this.state;
    const { x, y, vx, vy, angle, motion, asleep, restedFor } = bodies.columns;
    const { turn } = this.bodies;
    for (let k = 0; k < holds.length; k++) {
      const { kind, index, target, grip } = holds[k];
      if (kind !== 'bodies' || !grip) continue;
      asleep[index] = restedFor[index] = 0;
      if (motion[index] !== DRIVEN) continue;
      turn.angle = angle[index];
      turn.work();
      vx[index] = (target.x - x[index] - (turn.cos * grip.x - turn.sin * grip.y)) / this.pace.dt;
      vy[index] = (target.y - y[index] - (turn.sin * grip.x + turn.cos * grip.y)) / this.pace.dt;
    }
  }

  pull(): void {
    const { holds } = this.state;
    for (let k = 0; k < holds.length; k++) if (holds[k].kind === 'bodies') this.pullOne(holds[k]);
  }

  private pullOne({ index, target, grip }: Hold): void {
    const { pin, bodies } = this;
    const { dt, substep, gravityX, gravityY } = this.pace;
    const { numbers: m } = bodies.movers;
    const at = moverOfBody(index);
    if (!grip || !bodies.movers.yields(at)) return;
    bodies.armX = grip.x;
    bodies.armY = grip.y;
    bodies.turnArm(index);
    pin.a = at;
    pin.b = GROUND;
    pin.armAX = bodies.armX;
    pin.armAY = bodies.armY;
    pin.armBX = pin.armBY = pin.twist = 0;
    const offX = target.x - (m[at + X] + m[at + MOVED_X] + pin.armAX),
      offY = target.y - (m[at + Y] + m[at + MOVED_Y] + pin.armAY);
    const hardest =
      WEIGHTS * (Math.abs(gravityX) + Math.abs(gravityY)) + REACHES * bodies.forms[index].reach;
    // No faster than it can be stopped from by the time that it arrives.
    const off = Math.sqrt(offX * offX + offY * offY);
    const rate = Math.min(1 / (2 * dt), Math.sqrt(hardest / (off + 1e-100)) / 2);
    pin.wantedX = offX * rate;
    pin.wantedY = offY * rate;
    m[at + SPIN] /= 1 + STEADYING * substep;
    pin.solve();
    const impulse = Math.sqrt(pin.impulseX * pin.impulseX + pin.impulseY * pin.impulseY);
    const share = Math.min(1, (hardest * substep) / (m[at + PER_MASS] * impulse + 1e-100));
    pin.impulseX *= share;
    pin.impulseY *= share;
    pin.apply();
  }
}
