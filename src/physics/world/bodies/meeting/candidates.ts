// The pairs of pieces that are near enough to be worth a look. The list is made for roomy boxes, and
// kept until a piece leaves its own. A pair is only used if its snug boxes overlap, so the age of
// the list makes no difference to the result, and a clone needs none of it.
import type { BodyPace } from '../body-pace.ts';
import { BoxGrid } from '../../search/box-grid.ts';
import { PairSorter } from '../../search/pair-sorter.ts';
import { passThrough } from '../../extra.ts';
import { DRIVEN, FREE, type State } from '../../state.ts';
import { atLeast, withRoom } from '../../table.ts';
import { bodyOfMover, FALLS, SPIN, VX, VY, X, Y, type Movers } from '../movers.ts';
import { MARGIN } from './collider.ts';
import { FIRST_WALL, type Pieces } from './pieces.ts';

/** The room round a snug box, as a share of the piece's size. */
const ROOM = 0.1;
const MOST_PAIRS = 1_000_000;

/** A run of rows of the pieces, with a grid to find them by. */
export class Layer {
  first = 0;
  count = 0;
  readonly grid = new BoxGrid();

  build(boxes: Float64Array, first: number, end: number): void {
    this.first = first;
    this.count = end - first;
    const own = this.grid.reserve(this.count);
    for (let at = 0; at < 4 * this.count; at++) own[at] = boxes[4 * first + at];
    if (this.count > 0) this.grid.build(8);
  }

  /** How many overlap the box that starts at `at`. They are in `grid.found`, less `first`. */
  query(boxes: Float64Array, at: number): number {
    if (this.count === 0) return 0;
    for (let side = 0; side < 4; side++) this.grid.probe[side] = boxes[at + side];
    return this.grid.query();
  }
}

export class Candidates {
  /** Two rows of the pieces each, in order. */
  pairs = new Int32Array(0);
  count = 0;
  /** Left, top, right and bottom of all that each piece will cover in the time that is left. */
  snug = new Float64Array(0);
  readonly surfaces = new Layer();
  /** The parts of bodies, and the lent balls. */
  readonly solids = new Layer();
  readonly links = new Layer();
  private roomy = new Float64Array(0);
  /** Which pieces the list was made for. */
  private keys = new Float64Array(0);
  private rows = -1;
  private ballsStart = 0;
  private readonly hinged = new Set<number>();
  private readonly sorter = new PairSorter();
  private readonly state: State;
  private readonly pieces: Pieces;
  private readonly movers: Movers;
  private readonly pace: BodyPace;

  constructor(state: State, pieces: Pieces, movers: Movers, pace: BodyPace) {
    this.state = state;
    this.pieces = pieces;
    this.movers = movers;
    this.pace = pace;
  }

  loadSurfaces(): void {
    this.measure(FIRST_WALL, this.pieces.surfacesEnd);
    this.surfaces.build(this.snug, this.pieces.wallsEnd, this.pieces.surfacesEnd);
    this.rows = -1;
  }

  loadBodies(): void {
    const { count, columns } = this.state.hinges;
    this.hinged.clear();
    for (let hinge = 0; hinge < count; hinge++)
      this.hinged.add(pairCode(columns.from[hinge], columns.to[hinge]));
    this.rows = -1;
  }

  /** Works out the snug boxes of these rows. */
  measure(first: number, last: number): void {
    const { numbers: m } = this.movers;
    const { corners } = this.pieces;
    const { mover, start, end, radius, spread, size, middleX, middleY } = this.pieces.columns;
    const { timeLeft, gravityX, gravityY } = this.pace;
    const snug = (this.snug = withRoom(this.snug, 4 * last));
    for (let row = first; row < last; row++) {
      let left = Infinity,
        top = Infinity,
        right = -Infinity,
        bottom = -Infinity;
      for (let at = start[row] | 0, stop = end[row] | 0; at < stop; at += 4) {
        const x = corners[at],
          y = corners[at + 1];
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
      }
      const at = mover[row] | 0;
      const armX = middleX[row] - m[at + X],
        armY = middleY[row] - m[at + Y];
      const fall = (m[at + FALLS] * timeLeft) / 2;
      const moveX = (m[at + VX] - m[at + SPIN] * armY + gravityX * fall) * timeLeft,
        moveY = (m[at + VY] + m[at + SPIN] * armX + gravityY * fall) * timeLeft;
      const turn = Math.min(2, Math.abs(m[at + SPIN]) * timeLeft);
      const pad =
        radius[row] +
        (size[row] === Infinity ? 0 : MARGIN * size[row]) +
        turn * (spread[row] + (turn * (Math.abs(armX) + Math.abs(armY))) / 2);
      snug[4 * row] = left + Math.min(0, moveX) - pad;
      snug[4 * row + 1] = top + Math.min(0, moveY) - pad;
      snug[4 * row + 2] = right + Math.max(0, moveX) + pad;
      snug[4 * row + 3] = bottom + Math.max(0, moveY) + pad;
    }
  }

  /** Call with every row measured. The lent balls and then the links start at these rows. */
  update(ballsStart: number, linksStart: number): void {
    if (this.isCurrent()) return;
    const { pieces, snug, surfaces, solids, links } = this;
    const { count: rows, wallsEnd, surfacesEnd } = pieces;
    const { key, size, spread } = pieces.columns;
    const roomy = (this.roomy = atLeast(this.roomy, 4 * rows));
    const keys = (this.keys = atLeast(this.keys, rows));
    for (let row = surfacesEnd; row < rows; row++) {
      const room = ROOM * (row < linksStart ? size[row] : spread[row]);
      for (let at = 4 * row; at < 4 * row + 4; at++) roomy[at] = snug[at] + (at & 2 ? room : -room);
      keys[row] = key[row];
    }
    this.rows = rows;
    this.ballsStart = ballsStart;
    this.count = 0;
    solids.build(roomy, surfacesEnd, linksStart);
    links.build(roomy, linksStart, rows);
    const total = solids.count > 1 ? solids.grid.pairs() : 0;
    const { found } = solids.grid;
    for (let at = 0; at < 2 * total; at += 2)
      this.offer(surfacesEnd + found[at], surfacesEnd + found[at + 1]);
    for (let row = surfacesEnd; row < linksStart; row++) {
      for (let wall = FIRST_WALL; wall < wallsEnd; wall++) {
        const side = wall - FIRST_WALL;
        const edge = (side >> 1) + 2 * (side & 1);
        const inside = roomy[4 * row + edge] - snug[4 * wall + (edge ^ 2)];
        if ((side & 1 ? -inside : inside) <= 0) this.offer(wall, row);
      }
      for (let k = surfaces.query(roomy, 4 * row); k-- > 0;)
        this.offer(surfaces.first + surfaces.grid.found[k], row);
      for (let k = links.query(roomy, 4 * row); k-- > 0;)
        this.offer(row, links.first + links.grid.found[k]);
    }
    if (this.count > 1) this.sorter.sort(this.pairs, this.count, rows);
    if (this.count < MOST_PAIRS && !(solids.count > 1 && solids.grid.cutShort)) return;
    this.state.overloaded = true;
    this.rows = -1;
  }

  private isCurrent(): boolean {
    const { snug, roomy, keys } = this;
    const { count, surfacesEnd, columns } = this.pieces;
    if (count !== this.rows) return false;
    for (let row = surfacesEnd, at = 4 * row; row < count; row++, at += 4) {
      if (
        keys[row] !== columns.key[row] ||
        snug[at] < roomy[at] ||
        snug[at + 1] < roomy[at + 1] ||
        snug[at + 2] > roomy[at + 2] ||
        snug[at + 3] > roomy[at + 3]
      )
        return false;
    }
    return true;
  }

  /** Whether these two are the kind to stop each other. */
  collide(a: number, b: number): boolean {
    const { owners, surfacesEnd } = this.pieces;
    const { mover, sensor } = this.pieces.columns;
    if (mover[a] === mover[b] || sensor[a] || sensor[b] || passThrough(owners[a], owners[b]))
      return false;
    const first = Math.min(a, b),
      second = Math.max(a, b);
    if (first >= this.ballsStart)
      return second >= this.links.first || this.state.settings.ballsCollide;
    if (second >= this.ballsStart) return true;
    const { motion } = this.state.bodies.columns;
    const body = bodyOfMover(mover[second] | 0);
    if (first < surfacesEnd) return motion[body] === FREE;
    const other = bodyOfMover(mover[first] | 0);
    if (motion[body] >= DRIVEN && motion[other] >= DRIVEN) return false;
    return this.hinged.size === 0 || !this.hinged.has(pairCode(body, other));
  }

  private offer(a: number, b: number): void {
    if (this.count === MOST_PAIRS || !this.collide(a, b)) return;
    const pairs = (this.pairs = withRoom(this.pairs, 2 * this.count + 2));
    pairs[2 * this.count] = a;
    pairs[2 * this.count++ + 1] = b;
  }
}

/** One small whole number for two bodies, in either order. */
function pairCode(a: number, b: number): number {
  return Math.max(a, b) === Infinity ? -1 : (Math.min(a, b) << 15) | Math.max(a, b);
}
