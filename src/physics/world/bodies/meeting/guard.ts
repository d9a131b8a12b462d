// The last word on "nothing passes through what stands still". Contacts nearly always see to it, but
// they can be overpowered, or miss what was knocked off its path. So the middle of every piece that
// has moved far or been squeezed is swept, and its body goes no farther than the sweep does.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { BALL, kindOfKey } from '../../keys.ts';
import type { State } from '../../state.ts';
import {
  MOVED_X,
  MOVED_Y,
  ROLE,
  SPIN,
  SQUEEZED,
  STILL,
  TURNED,
  VX,
  VY,
  X,
  Y,
  type Movers,
} from '../movers.ts';
import type { Contacts } from '../solving/contacts.ts';
import type { Candidates, Layer } from './candidates.ts';
import { FIRST_WALL, TRIAL_A, type Pieces } from './pieces.ts';
import { Slider } from './slider.ts';

/** Shares of a piece's size: a move that needs sweeping, the swept disc, and a deep overlap. */
const FAR = 0.25;
const CORE = 0.125;
const DEEP = 0.1;

export class Guard {
  private readonly slider: Slider;
  private readonly path = new Float64Array(4);
  /** The share of the move in hand that is clear, and the normal of what ends it. */
  private clear = ANY_FRACTION;
  private normalX = ANY_FRACTION;
  private normalY = ANY_FRACTION;
  private readonly state: State;
  private readonly pieces: Pieces;
  private readonly movers: Movers;
  private readonly candidates: Candidates;

  constructor(state: State, pieces: Pieces, movers: Movers, candidates: Candidates) {
    this.state = state;
    this.pieces = pieces;
    this.movers = movers;
    this.candidates = candidates;
    this.slider = new Slider(pieces);
  }

  /** The pieces that can move end at row `end`. */
  check(contacts: Contacts, end: number): void {
    const { pieces } = this;
    const { numbers: m } = this.movers;
    const { key, mover, sensor } = pieces.columns;
    this.markSqueezed(contacts);
    // What is in the way is slid along. If that runs into something too, the move is cut short.
    if (this.sweepAll(end, true)) this.sweepAll(end, false);
    if (pieces.wallsEnd === FIRST_WALL) return;
    for (let row = pieces.surfacesEnd; row < end; row++) {
      const isBall = kindOfKey(key[row] | 0) === BALL;
      if (isBall || (m[(mover[row] | 0) + SQUEEZED] && !sensor[row])) this.confine(row, isBall);
    }
  }

  private sweepAll(end: number, sliding: boolean): boolean {
    const { pieces, movers } = this;
    const { numbers: m } = movers;
    const { mover, size, sensor, middleX, middleY } = pieces.columns;
    let blocked = false;
    for (let row = pieces.surfacesEnd; row < end; row++) {
      const at = mover[row] | 0;
      if (!movers.yields(at) || sensor[row]) continue;
      const arm = Math.abs(middleX[row] - m[at + X]) + Math.abs(middleY[row] - m[at + Y]);
      const moved =
        Math.abs(m[at + MOVED_X]) + Math.abs(m[at + MOVED_Y]) + Math.abs(m[at + TURNED]) * arm;
      if (!(m[at + SQUEEZED] || moved > FAR * size[row]) || !this.sweep(row)) continue;
      blocked = true;
      if (sliding) this.slide(at);
      else this.cutShort(at);
    }
    return blocked;
  }

  /** One that arrived in this step keeps its speed, for the bounce that is to come. */
  private slide(at: number): void {
    const { normalX, normalY, slider } = this;
    const { numbers: m } = this.movers;
    const into =
      (slider.slideX * normalX + slider.slideY * normalY) * (1 - this.clear) * (1 + 1e-6);
    m[at + MOVED_X] -= into * normalX;
    m[at + MOVED_Y] -= into * normalY;
    if (this.clear > 0) return;
    const closing = Math.min(0, m[at + VX] * normalX + m[at + VY] * normalY);
    m[at + VX] -= closing * normalX;
    m[at + VY] -= closing * normalY;
  }

  private cutShort(at: number): void {
    const { numbers: m } = this.movers;
    m[at + MOVED_X] *= this.clear;
    m[at + MOVED_Y] *= this.clear;
    m[at + TURNED] *= this.clear;
    if (this.clear === 0) m[at + VX] = m[at + VY] = m[at + SPIN] = 0;
  }

  private markSqueezed(contacts: Contacts): void {
    const { numbers: m } = this.movers;
    const { size } = this.pieces.columns;
    const { ends, rows } = contacts;
    for (let k = 0; k < contacts.count; k++) {
      const still =
        m[ends[2 * k] + ROLE] === STILL ? 0 : m[ends[2 * k + 1] + ROLE] === STILL ? 1 : -1;
      if (still < 0) continue;
      contacts.look(k);
      const other = 2 * k + 1 - still;
      const deep = DEEP * size[rows[other]];
      if (Math.min(contacts.gap1, contacts.gap2) < -deep) m[ends[other] + SQUEEZED] = 1;
    }
  }

  /** Whether anything is in the way. */
  private sweep(row: number): boolean {
    const { pieces, path, candidates } = this;
    const { numbers: m } = this.movers;
    const { mover, size, middleX, middleY, radius } = pieces.columns;
    const { turn } = pieces;
    const at = mover[row] | 0;
    const armX = middleX[row] - m[at + X],
      armY = middleY[row] - m[at + Y];
    turn.angle = m[at + TURNED];
    turn.work();
    const moveX = (this.slider.slideX =
        m[at + MOVED_X] + (turn.cos * armX - turn.sin * armY) - armX),
      moveY = (this.slider.slideY = m[at + MOVED_Y] + (turn.sin * armX + turn.cos * armY) - armY);
    const core = (radius[TRIAL_A] = CORE * size[row]);
    path[0] = middleX[row] + Math.min(0, moveX) - core;
    path[1] = middleY[row] + Math.min(0, moveY) - core;
    path[2] = middleX[row] + Math.max(0, moveX) + core;
    path[3] = middleY[row] + Math.max(0, moveY) + core;
    this.clear = 1;
    for (let wall = FIRST_WALL; wall < pieces.wallsEnd; wall++) this.sweepAgainst(row, wall);
    this.sweepLayer(row, candidates.surfaces);
    this.sweepLayer(row, candidates.solids);
    this.sweepLayer(row, candidates.links);
    return this.clear < 1;
  }

  private sweepLayer(row: number, layer: Layer): void {
    const { numbers: m } = this.movers;
    const { mover } = this.pieces.columns;
    for (let k = layer.query(this.path, 0); k-- > 0;) {
      const other = layer.first + layer.grid.found[k];
      if (m[(mover[other] | 0) + ROLE] === STILL && this.candidates.collide(row, other))
        this.sweepAgainst(row, other);
    }
  }

  private sweepAgainst(row: number, other: number): void {
    const { pieces, slider } = this;
    const { middleX, middleY, radius } = pieces.columns;
    const core = radius[TRIAL_A];
    pieces.toX = middleX[row];
    pieces.toY = middleY[row];
    pieces.tryPoint(TRIAL_A);
    slider.near = core / 8;
    // A middle that was put down inside something is free to find its way out.
    if (!slider.meets(other) || slider.gap < -core) return;
    const leaving = slider.slideX * slider.normalX + slider.slideY * slider.normalY >= 0;
    if (leaving || slider.t >= this.clear) return;
    this.clear = slider.t;
    this.normalX = slider.normalX;
    this.normalY = slider.normalY;
  }

  /** A ball is held to the walls exactly, as it is away from bodies. */
  private confine(row: number, isBall: boolean): void {
    const { pieces } = this;
    const { numbers: m } = this.movers;
    const { bounds } = this.state.settings;
    const { mover, size, radius, start, end } = pieces.columns;
    const at = mover[row] | 0;
    if (!bounds) return;
    pieces.toX = (pieces.fromX = m[at + X]) + m[at + MOVED_X];
    pieces.toY = (pieces.fromY = m[at + Y]) + m[at + MOVED_Y];
    pieces.turn.angle = m[at + TURNED];
    pieces.turn.work();
    pieces.tryMoved(TRIAL_A, row);
    const edge = radius[row] - (isBall ? 0 : DEEP * size[row]);
    for (let axis = 0; axis < 2; axis++) {
      const room = axis ? bounds.height : bounds.width;
      let under = 0,
        over = 0;
      for (let corner = start[TRIAL_A] | 0; corner < end[TRIAL_A]; corner += 4) {
        under = Math.max(under, edge - pieces.corners[corner + axis]);
        over = Math.max(over, pieces.corners[corner + axis] + edge - room);
      }
      m[at + MOVED_X + axis] += under > 0 && over > 0 ? (under - over) / 2 : under - over;
    }
  }
}
