// The way from the table of bodies into the solver's movers and pieces, and back again.
import { FASTEST_SPIN, LARGEST_ANGLE } from '../../scene/full-format.ts';
import { ANY_FRACTION } from '../any-fraction.ts';
import { BODY, keyOf } from '../keys.ts';
import { keepWithinLimits } from '../limits.ts';
import { ABSENT, DRIVEN, FREE, type State } from '../state.ts';
import { formOf, type Form } from './form.ts';
import type { Pieces } from './meeting/pieces.ts';
import {
  ASLEEP,
  AWAKE,
  BUSY,
  FALLS,
  MOVED_X,
  MOVED_Y,
  moverOfBody,
  PER_INERTIA,
  PER_MASS,
  ROLE,
  SPIN,
  STILL,
  TURNED,
  VX,
  VY,
  X,
  Y,
  type Movers,
} from './movers.ts';
import { Turn } from './turn.ts';

export class Bodies {
  readonly forms: Form[] = [];
  /** Of the free bodies. */
  meanReach = ANY_FRACTION;
  readonly movers: Movers;
  readonly turn = new Turn();
  /** What `turnArm` takes, a point in a body's own frame, and gives, its place from the centre. */
  armX = ANY_FRACTION;
  armY = ANY_FRACTION;
  private readonly state: State;
  private readonly pieces: Pieces;

  constructor(state: State, movers: Movers, pieces: Pieces) {
    this.state = state;
    this.movers = movers;
    this.pieces = pieces;
  }

  /** Call when bodies have been added, removed or given other shapes. */
  loadForms(): void {
    const { count, columns, extras } = this.state.bodies;
    let [free, reaches] = [0, 0];
    this.forms.length = count;
    for (let i = 0; i < count; i++) {
      this.forms[i] = formOf(extras[i]?.shapes ?? []);
      if (columns.motion[i] !== FREE) continue;
      free++;
      reaches += this.forms[i].reach;
    }
    this.meanReach = free > 0 ? reaches / free : Infinity;
  }

  load(): void {
    const { pieces, movers, forms } = this;
    const { numbers: m } = movers;
    const { turn } = pieces;
    const { count, columns, extras } = this.state.bodies;
    const { x, y, angle, vx, vy, spin, motion, mass, friction, restitution, sensor, asleep } =
      columns;
    for (let i = 0; i < count; i++) {
      const { parts, centerX, centerY, inertiaPerMass } = forms[i];
      const at = movers.add();
      const free = motion[i] === FREE,
        awake = free && asleep[i] !== 1;
      turn.angle = angle[i];
      turn.work();
      pieces.fromX = m[at + X] = x[i] + (turn.cos * centerX - turn.sin * centerY);
      pieces.fromY = m[at + Y] = y[i] + (turn.sin * centerX + turn.cos * centerY);
      const driven = motion[i] === DRIVEN && (vx[i] !== 0 || vy[i] !== 0 || spin[i] !== 0);
      m[at + ROLE] = awake ? AWAKE : free ? ASLEEP : driven ? BUSY : STILL;
      if (awake || driven) {
        m[at + VX] = vx[i];
        m[at + VY] = vy[i];
        m[at + SPIN] = spin[i];
      }
      if (awake) {
        m[at + PER_MASS] = 1 / mass[i];
        m[at + PER_INERTIA] = 1 / (mass[i] * inertiaPerMass);
        m[at + FALLS] = 1;
      }
      const given = restitution[i] !== ABSENT;
      for (let part = 0; part < parts.length; part++) {
        const row = pieces.addPart(keyOf(BODY, i, part), at, extras[i], parts[part]);
        const made = pieces.columns;
        made.friction[row] = friction[i];
        made.restitution[row] = free && !given ? 0 : restitution[i];
        made.insists[row] = !free && given ? 1 : 0;
        made.sensor[row] = sensor[i] === 1 ? 1 : 0;
      }
    }
  }

  store(): void {
    const { forms, turn } = this;
    const { numbers: m } = this.movers;
    const { count, columns } = this.state.bodies;
    const { x, y, angle, vx, vy, spin } = columns;
    for (let i = 0; i < count; i++) {
      const at = moverOfBody(i);
      if (m[at + ROLE] < AWAKE) continue;
      const { centerX, centerY } = forms[i];
      angle[i] += m[at + TURNED];
      let toX = x[i] + m[at + MOVED_X],
        toY = y[i] + m[at + MOVED_Y];
      if (m[at + TURNED] !== 0 && (centerX !== 0 || centerY !== 0)) {
        turn.angle = angle[i];
        turn.work();
        toX = m[at + X] + m[at + MOVED_X] - (turn.cos * centerX - turn.sin * centerY);
        toY = m[at + Y] + m[at + MOVED_Y] - (turn.sin * centerX + turn.cos * centerY);
      }
      x[i] = toX;
      y[i] = toY;
      vx[i] = m[at + VX];
      vy[i] = m[at + VY];
      spin[i] = m[at + SPIN];
      if (Math.abs(spin[i]) > FASTEST_SPIN) spin[i] = Math.sign(spin[i]) * FASTEST_SPIN;
      if (Math.abs(angle[i]) > LARGEST_ANGLE) angle[i] = Math.sign(angle[i]) * LARGEST_ANGLE;
    }
    keepWithinLimits(this.state.bodies);
  }

  /** Uses the angle that the body has reached so far in the step. */
  turnArm(body: number): void {
    const { turn } = this;
    const x = this.armX - this.forms[body].centerX,
      y = this.armY - this.forms[body].centerY;
    turn.angle =
      this.state.bodies.columns.angle[body] + this.movers.numbers[moverOfBody(body) + TURNED];
    turn.work();
    this.armX = turn.cos * x - turn.sin * y;
    this.armY = turn.sin * x + turn.cos * y;
  }
}
