// The way that a ball or body went in the last step, pieced together from its hits.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { BALL, BODY } from '../../keys.ts';
import type { State } from '../../state.ts';
import { atLeast, withRoom } from '../../table.ts';

export class Paths {
  /** Where each ball began the step. */
  ballX = new Float64Array(0);
  ballY = new Float64Array(0);
  /** The corners of the path in hand. Put its start first, and the rest below, before `trace`. */
  x = new Float64Array(2);
  y = new Float64Array(2);
  count = 0;
  endX = ANY_FRACTION;
  endY = ANY_FRACTION;
  /** How far its middle is from what it hits. */
  clearance = ANY_FRACTION;
  /** A chain of hits for each body and then each ball. A link is twice the row, plus its side. */
  private first = new Int32Array(0);
  private next = new Int32Array(0);
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
  }

  start(): void {
    const { count, columns } = this.state.balls;
    const ballX = (this.ballX = atLeast(this.ballX, count)),
      ballY = (this.ballY = atLeast(this.ballY, count));
    for (let i = 0; i < count; i++) {
      ballX[i] = columns.x[i];
      ballY[i] = columns.y[i];
    }
  }

  finish(): void {
    const { hits, bodies, balls } = this.state;
    const { by, mover, kind, index } = hits.columns;
    const first = (this.first = atLeast(this.first, bodies.count + balls.count)).fill(-1);
    const next = (this.next = atLeast(this.next, 2 * hits.count));
    for (let link = 2 * hits.count - 1; link >= 0; link--) {
      const what = (link & 1 ? kind : by)[link >> 1];
      if (what !== BODY && what !== BALL) continue;
      const who = ((link & 1 ? index : mover)[link >> 1] | 0) + (what === BALL ? bodies.count : 0);
      next[link] = first[who];
      first[who] = link;
    }
  }

  /** `who` is a body's index, or a ball's after the bodies', or −1 for a straight path. */
  trace(who: number): void {
    const { x, y, nx, ny } = this.state.hits.columns;
    let count = 1;
    for (let link = who < 0 ? -1 : this.first[who]; link >= 0; link = this.next[link]) {
      const out = link & 1 ? -this.clearance : this.clearance;
      (this.x = withRoom(this.x, count + 2))[count] = x[link >> 1] + nx[link >> 1] * out;
      (this.y = withRoom(this.y, count + 2))[count++] = y[link >> 1] + ny[link >> 1] * out;
    }
    this.x[count] = this.endX;
    this.y[count] = this.endY;
    this.count = count + 1;
  }
}
