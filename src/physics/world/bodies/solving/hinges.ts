// `solvePin`, `solveMotor` and `solveLimit` in numbers. Property tests hold them to the readable ones.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { ABSENT, type State } from '../../state.ts';
import { Table } from '../../table.ts';
import type { BodyPace } from '../body-pace.ts';
import type { Bodies } from '../bodies.ts';
import { GROUND, MOVED_X, MOVED_Y, moverOfBody, TURNED, X, Y } from '../movers.ts';
import { Pin } from './pin.ts';
import { Spring, SWINGS_PER_SUBSTEP } from './spring.ts';

const DAMPING_RATIO = 2;
/** A hinge that is forced open closes by at most this many of its body's reaches a second. */
const CLOSING_RATE = 10;

export class Hinges {
  private readonly live = new Table([
    'hinge',
    'a',
    'b',
    // The fastest that it is drawn together.
    'fastest',
    // From each centre to the pin, and the pin's two halves, and the angle between the bodies.
    'armAX',
    'armAY',
    'armBX',
    'armBY',
    'apartX',
    'apartY',
    'angle',
  ]);
  private readonly spring = new Spring(DAMPING_RATIO);
  private readonly pin: Pin;
  /** The hinge in hand: how fast it turns, and how much faster for each unit of impulse. */
  private spin = ANY_FRACTION;
  private give = ANY_FRACTION;
  private readonly state: State;
  private readonly bodies: Bodies;
  private readonly pace: BodyPace;

  constructor(state: State, bodies: Bodies, pace: BodyPace) {
    this.state = state;
    this.bodies = bodies;
    this.pace = pace;
    this.pin = new Pin(bodies.movers);
  }

  get count(): number {
    return this.live.count;
  }

  /** Takes those with an end that can move. */
  load(): void {
    const { movers, forms } = this.bodies;
    const { count, columns } = this.state.hinges;
    this.live.count = 0;
    for (let i = 0; i < count; i++) {
      const from = moverOfBody(columns.from[i] | 0),
        to = columns.to[i] === ABSENT ? GROUND : moverOfBody(columns.to[i] | 0);
      if (!movers.yields(from) && !movers.yields(to)) continue;
      const row = this.live.addRow();
      const { hinge, a, b, fastest } = this.live.columns;
      fastest[row] = CLOSING_RATE * forms[columns.from[i] | 0].reach;
      hinge[row] = i;
      a[row] = from;
      b[row] = to;
    }
    this.follow();
  }

  prepare(): void {
    this.spring.substep = this.pace.substep;
    this.spring.hertz = SWINGS_PER_SUBSTEP / this.pace.substep;
    this.spring.tune();
  }

  /** Finds where the pins are, after the bodies have moved. */
  follow(): void {
    const { bodies } = this;
    const { numbers: m } = bodies.movers;
    const { hinge, a, b, armAX, armAY, armBX, armBY, apartX, apartY, angle } = this.live.columns;
    const { from, to, fromX, fromY, toX, toY, placedAngle } = this.state.hinges.columns;
    const { angle: angles } = this.state.bodies.columns;
    for (let row = 0; row < this.live.count; row++) {
      const i = hinge[row] | 0,
        first = a[row] | 0,
        second = b[row] | 0;
      bodies.armX = fromX[i];
      bodies.armY = fromY[i];
      bodies.turnArm(from[i] | 0);
      armAX[row] = bodies.armX;
      armAY[row] = bodies.armY;
      bodies.armX = toX[i];
      bodies.armY = toY[i];
      if (second !== GROUND) bodies.turnArm(to[i] | 0);
      armBX[row] = bodies.armX;
      armBY[row] = bodies.armY;
      apartX[row] = m[first + X] - m[second + X] + (armAX[row] - armBX[row]);
      apartY[row] = m[first + Y] - m[second + Y] + (armAY[row] - armBY[row]);
      apartX[row] += m[first + MOVED_X] - m[second + MOVED_X];
      apartY[row] += m[first + MOVED_Y] - m[second + MOVED_Y];
      const placed = angles[from[i] | 0] - (second === GROUND ? 0 : angles[to[i] | 0]);
      angle[row] = placed - placedAngle[i] + m[first + TURNED] - m[second + TURNED];
    }
  }

  warmStart(): void {
    const { pin } = this;
    const { substep } = this.pace;
    const { forceX, forceY, motorTorque, lowerTorque, upperTorque } = this.state.hinges.columns;
    for (let row = 0; row < this.live.count; row++) {
      const i = this.take(row);
      pin.impulseX = forceX[i] * substep;
      pin.impulseY = forceY[i] * substep;
      pin.twist = (motorTorque[i] + lowerTorque[i] - upperTorque[i]) * substep;
      pin.apply();
    }
  }

  /** With `solving`, what has come apart is drawn together; without, it only stops parting. */
  pass(solving: boolean): void {
    const { pin } = this;
    const { substep } = this.pace;
    const { apartX, apartY, fastest } = this.live.columns;
    const { forceX, forceY, torque, min, max } = this.state.hinges.columns;
    for (let row = 0; row < this.live.count; row++) {
      const i = this.take(row);
      const apart = Math.sqrt(apartX[row] * apartX[row] + apartY[row] * apartY[row]);
      const wanted = this.spring.biasRate * apart;
      const share = !solving ? 0 : wanted > fastest[row] ? fastest[row] / wanted : 1;
      const scale = 1 - (1 - this.spring.massScale) * share;
      pin.wantedX = -this.spring.biasRate * share * apartX[row];
      pin.wantedY = -this.spring.biasRate * share * apartY[row];
      pin.solve();
      pin.impulseX = scale * pin.impulseX - (1 - scale) * forceX[i] * substep;
      pin.impulseY = scale * pin.impulseY - (1 - scale) * forceY[i] * substep;
      pin.twist = 0;
      pin.apply();
      forceX[i] += pin.impulseX / substep;
      forceY[i] += pin.impulseY / substep;
      if (torque[i] === ABSENT && min[i] === ABSENT && max[i] === ABSENT) continue;

      // A twist turns the bodies about the pin, not their centres, so it comes with a push there.
      pin.measureTwist();
      this.spin = pin.spin;
      this.give = pin.give * substep;
      const before = this.spin;
      if (torque[i] !== ABSENT) this.drive(i);
      if (min[i] !== ABSENT) this.limit(row, 1, solving);
      if (max[i] !== ABSENT) this.limit(row, -1, solving);
      pin.twist = (this.spin - before) / pin.give;
      pin.impulseX *= pin.twist;
      pin.impulseY *= pin.twist;
      pin.apply();
      forceX[i] += pin.impulseX / substep;
      forceY[i] += pin.impulseY / substep;
    }
  }

  forget(): void {
    const { forceX, forceY, motorTorque, lowerTorque, upperTorque } = this.state.hinges.columns;
    for (const totals of [forceX, forceY, motorTorque, lowerTorque, upperTorque]) totals.fill(0);
  }

  private drive(i: number): void {
    const { speed, torque, motorTorque } = this.state.hinges.columns;
    const wanted = motorTorque[i] + (speed[i] - this.spin) / this.give;
    const total = Math.max(-torque[i], Math.min(torque[i], wanted));
    this.spin += (total - motorTorque[i]) * this.give;
    motorTorque[i] = total;
  }

  /** A limit is a contact on the angle. `side` is 1 for the lower and −1 for the upper. */
  private limit(row: number, side: number, solving: boolean): void {
    const { hinge, angle } = this.live.columns;
    const { min, max, lowerTorque, upperTorque } = this.state.hinges.columns;
    const i = hinge[row] | 0;
    const totals = side > 0 ? lowerTorque : upperTorque;
    const gap = side > 0 ? angle[row] - min[i] : max[i] - angle[row];
    const soft = solving && gap < 0;
    const bias = gap > 0 ? gap / this.pace.substep : soft ? gap * this.spring.biasRate : 0;
    const wanted = totals[i] - (side * this.spin + bias) / this.give;
    const total = Math.max(0, wanted) * (soft ? this.spring.massScale : 1);
    this.spin += side * (total - totals[i]) * this.give;
    totals[i] = total;
  }

  private take(row: number): number {
    const { pin } = this;
    const { hinge, a, b, armAX, armAY, armBX, armBY } = this.live.columns;
    pin.a = a[row] | 0;
    pin.b = b[row] | 0;
    pin.armAX = armAX[row];
    pin.armAY = armAY[row];
    pin.armBX = armBX[row];
    pin.armBY = armBY[row];
    return hinge[row] | 0;
  }
}
