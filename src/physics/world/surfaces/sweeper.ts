// `sweepCircle` against everything that stands still, written out in numbers so that it leaves no
// garbage. A property test holds it to the readable one. Numbers go in and out through fields,
// since passing a fraction to a function can allocate.
import { ANY_FRACTION } from '../any-fraction.ts';
import { PEG, SEGMENT, WALL } from '../keys.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { OpenGround } from '../search/open-ground.ts';
import type { State } from '../state.ts';

/** A surface is its start, unit direction, length and radius. A peg is one of no length. */
const STRIDE = 6;
/** The looks that one step may take. Only a scene built to be slow uses them up. */
const WORK_PER_STEP = 10_000_000;

export class Sweeper {
  x = ANY_FRACTION;
  y = ANY_FRACTION;
  radius = ANY_FRACTION;
  moveX = ANY_FRACTION;
  moveY = ANY_FRACTION;
  /** The hit. Walls are numbered left, right, top, bottom. */
  t = ANY_FRACTION;
  normalX = ANY_FRACTION;
  normalY = ANY_FRACTION;
  kind = WALL;
  index = 0;
  /** The way out of the deepest surface that a sweep began inside. Zero `depth` to start again. */
  depth = ANY_FRACTION;
  outX = ANY_FRACTION;
  outY = ANY_FRACTION;
  walled = false;
  width = ANY_FRACTION;
  height = ANY_FRACTION;
  /** Segments and pegs. */
  count = 0;
  workLeft = 0;

  private segments = 0;
  private surfaces = new Float64Array(0);
  private readonly grid = new BoxGrid();
  private open?: OpenGround;

  load({ segments, pegs, settings: { bounds } }: State): void {
    this.walled = !!bounds;
    this.width = bounds?.width ?? 0;
    this.height = bounds?.height ?? 0;
    this.segments = segments.count;
    this.count = segments.count + pegs.count;
    this.surfaces = new Float64Array(STRIDE * this.count);
    const boxes = this.grid.reserve(this.count);
    const store = (
      index: number,
      ax: number,
      ay: number,
      bx: number,
      by: number,
      radius: number,
    ): void => {
      const length = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
      const direction = length > 1e-100 ? [(bx - ax) / length, (by - ay) / length] : [1, 0];
      this.surfaces.set([ax, ay, ...direction, length, radius], STRIDE * index);
      boxes.set(
        [
          Math.min(ax, bx) - radius,
          Math.min(ay, by) - radius,
          Math.max(ax, bx) + radius,
          Math.max(ay, by) + radius,
        ],
        4 * index,
      );
    };
    const { ax, ay, bx, by, radius } = segments.columns;
    for (let i = 0; i < segments.count; i++) store(i, ax[i], ay[i], bx[i], by[i], radius[i]);
    const { x, y, radius: size } = pegs.columns;
    for (let i = 0; i < pegs.count; i++) store(segments.count + i, x[i], y[i], x[i], y[i], size[i]);
    if (this.count > 0) this.grid.build(8);
    this.open = undefined;
  }

  /** Made when it is first wanted, since only a crowd repays the making. */
  openGround(): OpenGround {
    return (this.open ??= new OpenGround(this.grid.boxes, this.count));
  }

  startStep(): void {
    this.workLeft = WORK_PER_STEP;
  }

  /** Whether the circle, as it stands, reaches a wall or the box round any surface. */
  isNearAnything(): boolean {
    const { x, y, radius } = this;
    if (
      this.walled &&
      (x < radius || y < radius || x > this.width - radius || y > this.height - radius)
    )
      return true;
    this.moveX = this.moveY = 0;
    return this.count > 0 && (this.workLeft < 0 || this.candidates() > 0);
  }

  /** Whether the move hits anything. `t` is 1 if it doesn't. */
  sweep(): boolean {
    this.t = 2;
    if (this.walled) this.sweepWalls();
    if (this.count > 0) {
      // With no work left, the only move known to be safe is none.
      if (this.workLeft < 0) this.moveX = this.moveY = 0;
      else for (let left = this.candidates(); left > 0;) this.sweepSurface(this.grid.found[--left]);
    }
    if (this.t <= 1) return true;
    this.t = 1;
    return false;
  }

  private candidates(): number {
    const { x, y, radius, moveX, moveY, grid } = this;
    const halfX = Math.abs(moveX) / 2 + radius + 1e-6,
      halfY = Math.abs(moveY) / 2 + radius + 1e-6;
    grid.probe[0] = x + moveX / 2 - halfX;
    grid.probe[1] = y + moveY / 2 - halfY;
    grid.probe[2] = x + moveX / 2 + halfX;
    grid.probe[3] = y + moveY / 2 + halfY;
    const found = grid.query();
    this.workLeft -= grid.looked;
    return found;
  }

  private sweepWalls(): void {
    const { x, y, radius, moveX, moveY } = this;
    const roomX = (moveX < 0 ? x : this.width - x) - radius;
    const roomY = (moveY < 0 ? y : this.height - y) - radius;
    if (Math.abs(moveX) > Math.max(roomX, 0)) {
      this.t = Math.max(roomX, 0) / Math.abs(moveX);
      this.normalX = moveX < 0 ? 1 : -1;
      this.normalY = 0;
      this.kind = WALL;
      this.index = moveX < 0 ? 0 : 1;
    }
    if (Math.abs(moveY) * Math.min(this.t, 1) > Math.max(roomY, 0)) {
      this.t = Math.max(roomY, 0) / Math.abs(moveY);
      this.normalX = 0;
      this.normalY = moveY < 0 ? 1 : -1;
      this.kind = WALL;
      this.index = moveY < 0 ? 2 : 3;
    }
  }

  /** Works along and across the surface, where a capsule is a slab with a disc at each end. */
  private sweepSurface(index: number): void {
    const { surfaces, moveX, moveY } = this;
    const at = STRIDE * index;
    const ux = surfaces[at + 2],
      uy = surfaces[at + 3],
      length = surfaces[at + 4],
      reach = surfaces[at + 5] + this.radius;
    const dx = this.x - surfaces[at],
      dy = this.y - surfaces[at + 1];
    const across = ux * dy - uy * dx,
      moveAcross = ux * moveY - uy * moveX;
    const side = across > 0 || (across === 0 && moveAcross < 0) ? 1 : -1;
    const clearance = side * across - reach,
      closing = -side * moveAcross;
    if (clearance > 0 && closing < clearance) return;

    const along = ux * dx + uy * dy,
      moveAlong = ux * moveX + uy * moveY;
    let t = clearance > 0 ? clearance / closing : 0;
    const entry = along + moveAlong * t;
    let normalAlong = 0,
      normalAcross = side,
      depth = -clearance;
    if (entry < 0 || entry > length) {
      const fromEnd = entry < 0 ? along : along - length;
      depth = reach - Math.sqrt(fromEnd * fromEnd + across * across);
      t = 0;
      if (depth < 0) {
        const ahead = -(fromEnd * moveAlong + across * moveAcross);
        const aside = fromEnd * moveAcross - across * moveAlong;
        const moveSquared = moveAlong * moveAlong + moveAcross * moveAcross;
        const chord = reach * reach * moveSquared - aside * aside;
        if (ahead <= 0 || chord < 0) return;
        t = Math.max(0, (ahead - Math.sqrt(chord)) / moveSquared);
      }
      const hitAlong = fromEnd + moveAlong * t,
        hitAcross = across + moveAcross * t;
      const size = Math.sqrt(hitAlong * hitAlong + hitAcross * hitAcross);
      if (size > 1e-100) {
        normalAlong = hitAlong / size;
        normalAcross = hitAcross / size;
      }
    }

    const normalX = normalAlong * ux - normalAcross * uy,
      normalY = normalAlong * uy + normalAcross * ux;
    if (depth > this.depth) {
      this.depth = depth;
      this.outX = normalX;
      this.outY = normalY;
    }
    // Rounding makes a slide look like a very slight approach.
    const approaching =
      normalX * moveX + normalY * moveY < -1e-12 * (Math.abs(moveX) + Math.abs(moveY));
    if (!approaching || !(t < this.t)) return;
    this.t = t;
    this.normalX = normalX;
    this.normalY = normalY;
    this.kind = index < this.segments ? SEGMENT : PEG;
    this.index = index < this.segments ? index : index - this.segments;
  }
}
