// `sweepCircle` against everything that stands still, written out in numbers so that it leaves no
// garbage. A property test holds it to the readable one. Numbers go in and out through fields,
// since passing a fraction to a function can allocate.
import { ANY_FRACTION } from '../any-fraction.ts';
import { passThrough, type Extra } from '../extra.ts';
import { indexOfKey, keyOf, kindOfKey, LINK, PEG, SEGMENT, WALL } from '../keys.ts';
import { BoxGrid } from '../search/box-grid.ts';
import { OpenGround } from '../search/open-ground.ts';
import { ABSENT, type State } from '../state.ts';

/** A surface is its start, unit direction, length, radius and restitution. A peg has no length. */
const STRIDE = 7;
/** The looks that one step may take. Only a scene built to be slow uses them up. */
const WORK_PER_STEP = 10_000_000;
/** An ordinary sweep takes fewer looks than this, and isn't charged: a large scene makes millions. */
const FREE_LOOKS = 64;
/** With fewer balls than this, sweeping them all is quicker than mapping the open ground. */
const CROWD = 100;

export class Sweeper {
  x = ANY_FRACTION;
  y = ANY_FRACTION;
  radius = ANY_FRACTION;
  moveX = ANY_FRACTION;
  moveY = ANY_FRACTION;
  /** The group of what moves, and the groups that it ignores. */
  mover: Extra | undefined = undefined;
  /** Whether what moves is a joint, which passes through links. */
  isJoint = false;
  /** The hit. Walls are numbered left, right, top, bottom. */
  t = ANY_FRACTION;
  normalX = ANY_FRACTION;
  normalY = ANY_FRACTION;
  kind = WALL;
  index = 0;
  /** ABSENT if what was hit has none of its own. */
  surfaceRestitution = ANY_FRACTION;
  /** The way out of the deepest surface that a sweep began inside. Zero `depth` to start again. */
  depth = ANY_FRACTION;
  outX = ANY_FRACTION;
  outY = ANY_FRACTION;
  walled = false;
  width = ANY_FRACTION;
  height = ANY_FRACTION;
  /** Segments and pegs, but not sensors, and then `links`. */
  count = 0;
  /** The solid links that stand still, and so are surfaces. */
  links: readonly number[] = [];
  workLeft = 0;
  /** Only while there is a crowd, since nothing less repays the making. */
  openGround: OpenGround | null = null;

  protected readonly state: State;
  private keys: number[] = [];
  private extras: (Extra | undefined)[] = [];
  private surfaces = new Float64Array(0);
  private readonly grid = new BoxGrid();
  private map?: OpenGround;

  constructor(state: State) {
    this.state = state;
  }

  load({ segments, pegs, joints, links, settings: { bounds } }: State): void {
    this.walled = !!bounds;
    this.width = bounds?.width ?? 0;
    this.height = bounds?.height ?? 0;
    this.keys = [
      ...segments.rowsWhere((i) => !segments.columns.sensor[i]).map((i) => keyOf(SEGMENT, i)),
      ...pegs.rowsWhere((i) => !pegs.columns.sensor[i]).map((i) => keyOf(PEG, i)),
      ...this.links.map((i) => keyOf(LINK, i)),
    ];
    this.count = this.keys.length;
    this.extras = [];
    this.surfaces = new Float64Array(STRIDE * this.count);
    const boxes = this.grid.reserve(this.count);
    const { ax, ay, bx, by } = segments.columns;
    const { from, to } = links.columns;
    this.keys.forEach((key, index) => {
      const [kind, i] = [kindOfKey(key), indexOfKey(key)];
      const { x, y } = (kind === LINK ? joints : pegs).columns;
      const [a, b] = kind === LINK ? [from[i], to[i]] : [i, i];
      const [fromX, fromY, toX, toY] =
        kind === SEGMENT ? [ax[i], ay[i], bx[i], by[i]] : [x[a], y[a], x[b], y[b]];
      const { columns, extras } = kind === PEG ? pegs : segments;
      const [radius, restitution, extra] =
        kind === LINK
          ? [0, ABSENT, links.extras[i]]
          : [columns.radius[i], columns.restitution[i], extras[i]];
      const length = Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
      const direction = length > 1e-100 ? [(toX - fromX) / length, (toY - fromY) / length] : [1, 0];
      this.extras.push(extra);
      this.surfaces.set([fromX, fromY, ...direction, length, radius, restitution], STRIDE * index);
      boxes.set(
        [
          Math.min(fromX, toX) - radius,
          Math.min(fromY, toY) - radius,
          Math.max(fromX, toX) + radius,
          Math.max(fromY, toY) + radius,
        ],
        4 * index,
      );
    });
    if (this.count > 0) this.grid.build(8);
    this.map = undefined;
  }

  startStep(): void {
    this.workLeft = WORK_PER_STEP;
    this.openGround =
      this.count > 0 && this.state.balls.count >= CROWD
        ? (this.map ??= new OpenGround(this.grid.boxes, this.count))
        : null;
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

  protected spend(work: number): void {
    this.workLeft -= work;
    if (this.workLeft < 0) this.state.overloaded = true;
  }

  private candidates(): number {
    const { x, y, radius, moveX, moveY, grid } = this;
    const halfX = Math.abs(moveX) / 2 + radius + 1e-6,
      halfY = Math.abs(moveY) / 2 + radius + 1e-6;
    grid.probe[0] = x + moveX / 2 - halfX;
    grid.probe[1] = y + moveY / 2 - halfY;
    grid.probe[2] = x + moveX / 2 + halfX;
    grid.probe[3] = y + moveY / 2 + halfY;
    if (this.openGround?.isClear(grid.probe)) return 0;
    const found = grid.query();
    if (grid.looked > FREE_LOOKS) this.spend(grid.looked);
    if (!this.isJoint) return found;
    let kept = 0;
    for (let k = 0; k < found; k++)
      if (grid.found[k] < this.count - this.links.length) grid.found[kept++] = grid.found[k];
    return kept;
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
      this.surfaceRestitution = ABSENT;
      this.index = moveX < 0 ? 0 : 1;
    }
    if (Math.abs(moveY) * Math.min(this.t, 1) > Math.max(roomY, 0)) {
      this.t = Math.max(roomY, 0) / Math.abs(moveY);
      this.normalX = 0;
      this.normalY = moveY < 0 ? 1 : -1;
      this.kind = WALL;
      this.surfaceRestitution = ABSENT;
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
    if (passThrough(this.mover, this.extras[index])) return;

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
    this.kind = kindOfKey(this.keys[index]);
    this.index = indexOfKey(this.keys[index]);
    this.surfaceRestitution = surfaces[at + 6];
  }
}
