// Every shape that the body solver knows, as it lies in the world: a convex core of one, two or more
// corners, grown by a radius. They are listed in the order of their keys.
import { PLAIN_FRICTION } from '../../../scene/full-format.ts';
import { ANY_FRACTION } from '../../any-fraction.ts';
import { keyOf, PEG, SEGMENT, WALL } from '../../keys.ts';
import type { Extra } from '../../extra.ts';
import { ABSENT, type State } from '../../state.ts';
import { Table, withRoom } from '../../table.ts';
import type { Part } from '../form.ts';
import { GROUND } from '../movers.ts';
import { Turn } from '../turn.ts';

/** The first two rows are for trying a piece out in another place. */
export const TRIAL_A = 0,
  TRIAL_B = 1;
export const FIRST_WALL = 2;
/** Four numbers a corner, for the most corners that a polygon may have. */
const TRIAL_ROOM = 4 * 32;

const COLUMNS = [
  'key',
  'mover',
  // Where its corners start and end.
  'start',
  'end',
  // As in Part. What isn't a body or a ball has no size: the other of the pair sets the scale.
  'radius',
  'middleX',
  'middleY',
  'spread',
  'size',
  'friction',
  'restitution',
  // 1 if its restitution is used in place of the other's.
  'insists',
  'sensor',
] as const;

export class Pieces extends Table<(typeof COLUMNS)[number]> {
  /** Four numbers a corner: its x and y, and the normal of the edge that starts there. */
  corners = new Float64Array(2 * TRIAL_ROOM);
  /** For groups. */
  readonly owners: (Extra | undefined)[] = [undefined, undefined];
  /** The rows before these are walls, and then segments and pegs. */
  wallsEnd = FIRST_WALL;
  surfacesEnd = FIRST_WALL;
  /** What the next `add…` takes: a line's ends, or a body's centre in `fromX` and `fromY`. */
  fromX = ANY_FRACTION;
  fromY = ANY_FRACTION;
  toX = ANY_FRACTION;
  toY = ANY_FRACTION;
  readonly turn = new Turn();

  constructor() {
    super(COLUMNS);
    this.resize(FIRST_WALL);
    this.columns.start[TRIAL_B] = TRIAL_ROOM;
  }

  loadSurfaces({ settings: { bounds }, segments, pegs }: State): void {
    this.count = FIRST_WALL;
    if (bounds) this.addWalls(bounds.width, bounds.height);
    this.wallsEnd = this.count;
    const { ax, ay, bx, by } = segments.columns;
    const { x, y } = pegs.columns;
    for (const [kind, { count, columns, extras }, fromX, fromY, toX, toY] of [
      [SEGMENT, segments, ax, ay, bx, by],
      [PEG, pegs, x, y, x, y],
    ] as const) {
      for (let i = 0; i < count; i++) {
        this.fromX = fromX[i];
        this.fromY = fromY[i];
        this.toX = toX[i];
        this.toY = toY[i];
        const row = this.addLine(keyOf(kind, i, 0), GROUND, extras[i]);
        const { radius, friction, restitution, insists, sensor } = this.columns;
        radius[row] = columns.radius[i];
        if (columns.friction[i] !== ABSENT) friction[row] = columns.friction[i];
        restitution[row] = columns.restitution[i];
        insists[row] = Number(restitution[row] !== ABSENT);
        sensor[row] = Number(columns.sensor[i] === 1);
      }
    }
    this.surfacesEnd = this.count;
  }

  /** A line of no length is a point. */
  addLine(key: number, mover: number, owner: Extra | undefined): number {
    const { fromX, fromY, toX, toY } = this;
    const length = Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
    const isPoint = length < 1e-100;
    const row = this.begin(key, mover, owner, isPoint ? 4 : 8);
    const { corners, columns } = this;
    const at = columns.start[row] | 0;
    corners[at] = fromX;
    corners[at + 1] = fromY;
    if (!isPoint) {
      corners[at + 4] = toX;
      corners[at + 5] = toY;
      corners[at + 6] = -(corners[at + 2] = (toY - fromY) / length);
      corners[at + 7] = -(corners[at + 3] = (fromX - toX) / length);
    }
    columns.middleX[row] = (fromX + toX) / 2;
    columns.middleY[row] = (fromY + toY) / 2;
    columns.spread[row] = length / 2;
    this.makePlain(row);
    return row;
  }

  /** The caller says what it is made of. */
  addPart(key: number, mover: number, owner: Extra | undefined, part: Part): number {
    const local = part.corners;
    const row = this.begin(key, mover, owner, local.length);
    const { corners, columns, fromX, fromY } = this;
    const { cos, sin } = this.turn;
    for (let k = 0, at = columns.start[row] | 0; k < local.length; k += 4, at += 4) {
      corners[at] = fromX + (cos * local[k] - sin * local[k + 1]);
      corners[at + 1] = fromY + (sin * local[k] + cos * local[k + 1]);
      corners[at + 2] = cos * local[k + 2] - sin * local[k + 3];
      corners[at + 3] = sin * local[k + 2] + cos * local[k + 3];
    }
    columns.middleX[row] = fromX + (cos * part.middleX - sin * part.middleY);
    columns.middleY[row] = fromY + (sin * part.middleX + cos * part.middleY);
    columns.radius[row] = part.radius;
    columns.spread[row] = part.spread;
    columns.size[row] = part.size;
    return row;
  }

  /** Copies a piece to a trial row, turned about (fromX, fromY), which then moves to (toX, toY). */
  tryMoved(trial: number, row: number): void {
    const { corners, fromX, fromY, toX, toY } = this;
    const { start, end, radius } = this.columns;
    const { cos, sin } = this.turn;
    let at = start[trial] | 0;
    for (let k = start[row] | 0; k < end[row]; k += 4, at += 4) {
      const x = corners[k] - fromX,
        y = corners[k + 1] - fromY;
      corners[at] = toX + (cos * x - sin * y);
      corners[at + 1] = toY + (sin * x + cos * y);
      corners[at + 2] = cos * corners[k + 2] - sin * corners[k + 3];
      corners[at + 3] = sin * corners[k + 2] + cos * corners[k + 3];
    }
    end[trial] = at;
    radius[trial] = radius[row];
  }

  /** Puts a point at (toX, toY) in a trial row. The caller gives it a radius. */
  tryPoint(trial: number): void {
    const { start, end } = this.columns;
    this.corners[start[trial] | 0] = this.toX;
    this.corners[(start[trial] | 0) + 1] = this.toY;
    end[trial] = start[trial] + 4;
  }

  private begin(key: number, mover: number, owner: Extra | undefined, numbers: number): number {
    const row = this.addRow();
    const { columns } = this;
    const start = row === FIRST_WALL ? 2 * TRIAL_ROOM : columns.end[row - 1] | 0;
    this.corners = withRoom(this.corners, start + numbers);
    this.owners[row] = owner;
    columns.key[row] = key;
    columns.mover[row] = mover;
    columns.start[row] = start;
    columns.end[row] = start + numbers;
    return row;
  }

  private makePlain(row: number): void {
    const { radius, size, friction, restitution, insists, sensor } = this.columns;
    size[row] = restitution[row] = ABSENT;
    friction[row] = PLAIN_FRICTION;
    radius[row] = insists[row] = sensor[row] = 0;
  }

  /** Each wall is a square far larger than the room, so that the shortest way out is inwards. */
  private addWalls(width: number, height: number): void {
    const half = 2 * (width + height);
    const square = [-half, -half, 0, -1, half, -half, 1, 0, half, half, 0, 1, -half, half, -1, 0];
    const part = { corners: square, radius: 0, middleX: 0, middleY: 0, spread: 2 * half, size: 0 };
    this.turn.cos = 1;
    this.turn.sin = 0;
    [
      [-half, height / 2],
      [width + half, height / 2],
      [width / 2, -half],
      [width / 2, height + half],
    ].forEach((center, wall) => {
      [this.fromX, this.fromY] = center;
      this.makePlain(this.addPart(keyOf(WALL, wall, 0), GROUND, undefined, part));
    });
  }
}
