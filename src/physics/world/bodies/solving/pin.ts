// A point that two movers share: the sums that a hinge and a drag have in common.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { GROUND, PER_INERTIA, PER_MASS, SPIN, VX, VY, type Movers } from '../movers.ts';

export class Pin {
  a = GROUND;
  b = GROUND;
  /** From each centre to the pin. */
  armAX = ANY_FRACTION;
  armAY = ANY_FRACTION;
  armBX = ANY_FRACTION;
  armBY = ANY_FRACTION;
  /** The velocity that `a`'s point should have, seen from `b`'s. */
  wantedX = ANY_FRACTION;
  wantedY = ANY_FRACTION;
  /** On `a`. `b` gets the opposite. */
  impulseX = ANY_FRACTION;
  impulseY = ANY_FRACTION;
  twist = ANY_FRACTION;
  /** How fast `a` turns on `b`, and how much faster for each unit of twist. */
  spin = ANY_FRACTION;
  give = ANY_FRACTION;
  private readonly movers: Movers;

  constructor(movers: Movers) {
    this.movers = movers;
  }

  /** Finds the impulse that gives the wanted velocity. */
  solve(): void {
    const { a, b } = this;
    const { numbers: m } = this.movers;
    this.impulseX =
      this.wantedX -
      (m[a + VX] - m[a + SPIN] * this.armAY) +
      (m[b + VX] - m[b + SPIN] * this.armBY);
    this.impulseY =
      this.wantedY -
      (m[a + VY] + m[a + SPIN] * this.armAX) +
      (m[b + VY] + m[b + SPIN] * this.armBX);
    this.weigh();
  }

  /** Finds the impulse that keeps the pin together under one unit of twist, and the give left. */
  measureTwist(): void {
    const { a, b } = this;
    const { numbers: m } = this.movers;
    const turnA = m[a + PER_INERTIA],
      turnB = m[b + PER_INERTIA];
    const x = (this.impulseX = turnA * this.armAY + turnB * this.armBY),
      y = (this.impulseY = -turnA * this.armAX - turnB * this.armBX);
    this.weigh();
    this.give = Math.max(
      turnA + turnB - (x * this.impulseX + y * this.impulseY),
      (turnA + turnB) / 1e9,
    );
    this.spin = m[a + SPIN] - m[b + SPIN];
  }

  apply(): void {
    const { a, b, impulseX, impulseY, twist } = this;
    const { numbers: m } = this.movers;
    m[a + VX] += m[a + PER_MASS] * impulseX;
    m[a + VY] += m[a + PER_MASS] * impulseY;
    m[a + SPIN] += m[a + PER_INERTIA] * (this.armAX * impulseY - this.armAY * impulseX + twist);
    m[b + VX] -= m[b + PER_MASS] * impulseX;
    m[b + VY] -= m[b + PER_MASS] * impulseY;
    m[b + SPIN] -= m[b + PER_INERTIA] * (this.armBX * impulseY - this.armBY * impulseX + twist);
  }

  /** Turns a change of velocity at the pin into the impulse that makes it: K⁻¹ times it. */
  private weigh(): void {
    const { a, b, armAX, armAY, armBX, armBY, impulseX: x, impulseY: y } = this;
    const { numbers: m } = this.movers;
    const linear = m[a + PER_MASS] + m[b + PER_MASS],
      turnA = m[a + PER_INERTIA],
      turnB = m[b + PER_INERTIA];
    const xx = turnA * armAY * armAY + turnB * armBY * armBY,
      yy = turnA * armAX * armAX + turnB * armBX * armBX,
      xy = -turnA * armAX * armAY - turnB * armBX * armBY;
    const crossed = armAX * armBY - armAY * armBX;
    // The determinant, multiplied out so that nothing in it cancels.
    const per = 1 / (linear * (linear + xx + yy) + turnA * turnB * crossed * crossed);
    this.impulseX = ((linear + yy) * x - xy * y) * per;
    this.impulseY = ((linear + xx) * y - xy * x) * per;
  }
}
