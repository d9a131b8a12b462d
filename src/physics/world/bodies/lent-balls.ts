// A ball that may meet a body in this step is lent to the body solver for the whole of it, as a disc
// with no friction or spin. So is any ball that a lent one may meet.
import { HELD, GUEST, type CaughtBalls } from '../balls/caught-balls.ts';
import { BALL, keyOf } from '../keys.ts';
import type { State } from '../state.ts';
import { atLeast } from '../table.ts';
import type { BodyPace } from './body-pace.ts';
import { Layer } from './meeting/candidates.ts';
import { MARGIN } from './meeting/collider.ts';
import type { Pieces } from './meeting/pieces.ts';
import {
  BUSY,
  FALLS,
  MOVED_X,
  MOVED_Y,
  MOVER,
  PER_MASS,
  QUIET,
  ROLE,
  VX,
  VY,
  X,
  Y,
  type Movers,
} from './movers.ts';
import { RESTING } from './sleep.ts';

export class LentBalls {
  count = 0;
  private indexes = new Int32Array(0);
  private boxes = new Float64Array(0);
  private firstMover = 0;
  private readonly layer = new Layer();
  private readonly state: State;
  private readonly caught: CaughtBalls;
  private readonly movers: Movers;
  private readonly pieces: Pieces;
  private readonly pace: BodyPace;

  constructor(state: State, caught: CaughtBalls, movers: Movers, pieces: Pieces, pace: BodyPace) {
    this.state = state;
    this.caught = caught;
    this.movers = movers;
    this.pieces = pieces;
    this.pace = pace;
  }

  /** Call with the bodies' pieces loaded, and `snug` the boxes round their paths. */
  choose(snug: Float64Array): void {
    const { pieces, layer, state } = this;
    const { count, columns } = state.balls;
    const { x, y, vx, vy, radius } = columns;
    const { dt, gravityX, gravityY } = this.pace;
    this.count = 0;
    if (count === 0) return;
    const boxes = (this.boxes = atLeast(this.boxes, 4 * count));
    const indexes = (this.indexes = atLeast(this.indexes, count));
    const fall = (Math.abs(gravityX) + Math.abs(gravityY)) * dt * dt;
    for (let i = 0; i < count; i++) {
      // Every way round, and farther than it is going, since a bumper may turn it and speed it up.
      const reach =
        radius[i] * (1 + 2 * MARGIN) + fall + 2 * Math.sqrt(vx[i] * vx[i] + vy[i] * vy[i]) * dt;
      boxes[4 * i] = x[i] - reach;
      boxes[4 * i + 1] = y[i] - reach;
      boxes[4 * i + 2] = x[i] + reach;
      boxes[4 * i + 3] = y[i] + reach;
    }
    layer.build(boxes, 0, count);
    for (let row = pieces.surfacesEnd; row < pieces.count; row++)
      if (!pieces.columns.sensor[row]) this.lendAllIn(snug, 4 * row);
    for (let k = 0; state.settings.ballsCollide && k < this.count && this.count < count; k++)
      this.lendAllIn(boxes, 4 * indexes[k]);
    for (let i = 0, k = 0; k < this.count; i++) if (this.caught.flags[i] & GUEST) indexes[k++] = i;
  }

  load(): void {
    const { pieces, movers, indexes } = this;
    const { numbers: m } = movers;
    const { columns, extras } = this.state.balls;
    const { x, y, vx, vy, radius, mass, restitution } = columns;
    this.firstMover = movers.end;
    for (let k = 0; k < this.count; k++) {
      const i = indexes[k];
      const held = (this.caught.flags[i] & HELD) !== 0;
      const at = movers.add();
      pieces.fromX = pieces.toX = m[at + X] = x[i];
      pieces.fromY = pieces.toY = m[at + Y] = y[i];
      m[at + VX] = vx[i];
      m[at + VY] = vy[i];
      m[at + PER_MASS] = 1 / mass[i];
      m[at + FALLS] = held ? 0 : 1;
      m[at + ROLE] = held || Math.abs(vx[i]) + Math.abs(vy[i]) > RESTING * radius[i] ? BUSY : QUIET;
      const row = pieces.addLine(keyOf(BALL, i, 0), at, i < extras.length ? extras[i] : undefined);
      const made = pieces.columns;
      made.radius[row] = radius[i];
      made.size[row] = 2 * radius[i];
      made.friction[row] = 0;
      made.restitution[row] = held ? 0 : restitution[i];
    }
  }

  store(): void {
    const { numbers: m } = this.movers;
    const { x, y, vx, vy } = this.state.balls.columns;
    for (let k = 0, at = this.firstMover; k < this.count; k++, at += MOVER) {
      const i = this.indexes[k];
      x[i] += m[at + MOVED_X];
      y[i] += m[at + MOVED_Y];
      vx[i] = m[at + VX];
      vy[i] = m[at + VY];
    }
  }

  private lendAllIn(boxes: Float64Array, at: number): void {
    const { layer, caught } = this;
    for (let k = layer.query(boxes, at); k-- > 0;) {
      const i = layer.grid.found[k];
      if (caught.flags[i] & GUEST) continue;
      caught.lend(i);
      this.indexes[this.count++] = i;
    }
  }
}
