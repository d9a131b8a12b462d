// What has come into each sensor, and what has left. A visitor's whole path through the step is
// tried, from bounce to bounce, so one that goes in and out again between two frames is still seen.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { passThrough, type Extra } from '../../extra.ts';
import { BALL, BODY, indexOfKey, keyOf, partOfKey } from '../../keys.ts';
import { BoxGrid } from '../../search/box-grid.ts';
import { FIXED, type State } from '../../state.ts';
import { BodyPace } from '../body-pace.ts';
import { Bodies } from '../bodies.ts';
import { FIRST_WALL, Pieces, TRIAL_A, TRIAL_B } from '../meeting/pieces.ts';
import { Slider } from '../meeting/slider.ts';
import { Movers } from '../movers.ts';
import { Paths } from './paths.ts';
import { Visits } from './visits.ts';
import { atLeast } from '../../table.ts';

export class Sensors {
  private readonly pieces = new Pieces();
  private readonly movers = new Movers(new BodyPace());
  private readonly slider = new Slider(this.pieces);
  private readonly grid = new BoxGrid();
  /** The rows of the pieces that are sensors. */
  private rows: number[] = [];
  /** Where the middle of each piece was as the step began. */
  private startX = new Float64Array(0);
  private startY = new Float64Array(0);
  /** The visitor in hand: its middle, and how far that is from its edge at most. */
  private middleX = ANY_FRACTION;
  private middleY = ANY_FRACTION;
  private reach = ANY_FRACTION;
  private readonly state: State;
  private readonly bodies: Bodies;
  private readonly paths: Paths;
  private readonly visits: Visits;

  constructor(state: State) {
    this.state = state;
    this.bodies = new Bodies(state, this.movers, this.pieces);
    this.paths = new Paths(state);
    this.visits = new Visits(state);
  }

  /** Call when anything has been edited. */
  load(surfacesChanged: boolean): void {
    const { pieces } = this;
    if (surfacesChanged) pieces.loadSurfaces(this.state);
    this.bodies.loadForms();
    this.placeBodies();
    this.rows = pieces.rowsWhere((row) => row >= FIRST_WALL && pieces.columns.sensor[row] === 1);
    this.noteStarts();
    this.buildGrid();
  }

  /** The pieces are still where the last step, or `load`, left them. */
  start(): void {
    this.noteStarts();
    this.paths.start();
  }

  finish(): void {
    const { pieces, paths, rows, state } = this;
    this.placeBodies();
    if (rows.length > 0) {
      if (rows[rows.length - 1] >= pieces.surfacesEnd) this.buildGrid();
      paths.finish();
      for (let row = pieces.surfacesEnd; row < pieces.count; row++) this.followPiece(row);
      for (let ball = 0; ball < state.balls.count; ball++) this.followBall(ball);
    }
    this.visits.finish();
  }

  private placeBodies(): void {
    this.movers.clear(this.state.bodies.count);
    this.pieces.count = this.pieces.surfacesEnd;
    this.bodies.load();
  }

  private noteStarts(): void {
    const { count, columns } = this.pieces;
    const startX = (this.startX = atLeast(this.startX, count)),
      startY = (this.startY = atLeast(this.startY, count));
    for (let row = FIRST_WALL; row < count; row++) {
      startX[row] = columns.middleX[row];
      startY[row] = columns.middleY[row];
    }
  }

  private buildGrid(): void {
    const { rows, startX, startY } = this;
    const { middleX, middleY, spread, radius } = this.pieces.columns;
    const boxes = this.grid.reserve(rows.length);
    for (let k = 0; k < rows.length; k++) {
      const row = rows[k];
      const reach = spread[row] + radius[row];
      boxes[4 * k] = Math.min(startX[row], middleX[row]) - reach;
      boxes[4 * k + 1] = Math.min(startY[row], middleY[row]) - reach;
      boxes[4 * k + 2] = Math.max(startX[row], middleX[row]) + reach;
      boxes[4 * k + 3] = Math.max(startY[row], middleY[row]) + reach;
    }
    if (rows.length > 0) this.grid.build(8);
  }

  private followPiece(row: number): void {
    const { pieces, paths } = this;
    const { key, sensor, middleX, middleY, spread, radius, size } = pieces.columns;
    const body = indexOfKey(key[row] | 0);
    if (sensor[row] || this.state.bodies.columns.motion[body] === FIXED) return;
    paths.x[0] = this.startX[row];
    paths.y[0] = this.startY[row];
    paths.endX = this.middleX = middleX[row];
    paths.endY = this.middleY = middleY[row];
    paths.clearance = size[row] / 2;
    // Where one of several pieces was at a hit can't be told.
    paths.trace(this.bodies.forms[body].parts.length === 1 ? body : -1);
    this.reach = spread[row] + radius[row];
    this.follow(row, keyOf(BODY, body), pieces.owners[row]);
  }

  private followBall(ball: number): void {
    const { pieces, paths } = this;
    const { columns, extras } = this.state.balls;
    paths.x[0] = paths.ballX[ball];
    paths.y[0] = paths.ballY[ball];
    paths.endX = pieces.toX = this.middleX = columns.x[ball];
    paths.endY = pieces.toY = this.middleY = columns.y[ball];
    paths.clearance = pieces.columns.radius[TRIAL_B] = this.reach = columns.radius[ball];
    paths.trace(this.state.bodies.count + ball);
    pieces.tryPoint(TRIAL_B);
    this.follow(TRIAL_B, keyOf(BALL, ball), ball < extras.length ? extras[ball] : undefined);
  }

  private follow(row: number, visitor: number, owner: Extra | undefined): void {
    const { grid, pieces, paths, reach, slider } = this;
    const { probe } = grid;
    probe[0] = probe[1] = Infinity;
    probe[2] = probe[3] = -Infinity;
    for (let point = 0; point < paths.count; point++) {
      probe[0] = Math.min(probe[0], paths.x[point] - reach);
      probe[1] = Math.min(probe[1], paths.y[point] - reach);
      probe[2] = Math.max(probe[2], paths.x[point] + reach);
      probe[3] = Math.max(probe[3], paths.y[point] + reach);
    }
    slider.near = reach / 1e6;
    for (let k = grid.query(); k-- > 0;) {
      const sensor = this.rows[grid.found[k]];
      if (passThrough(owner, pieces.owners[sensor])) continue;
      slider.reach = slider.near;
      const inside = slider.find(sensor, row);
      if (!inside && !this.passed(sensor, row)) continue;
      const key = pieces.columns.key[sensor] | 0;
      this.visits.add(key - partOfKey(key), visitor, inside);
    }
  }

  /** A sensor that moves is held where it ended, and its move is added to the visitor's path. */
  private passed(sensor: number, row: number): boolean {
    const { pieces, paths, slider } = this;
    const { x, y } = paths;
    const legs = paths.count - 1;
    const eachX = (pieces.columns.middleX[sensor] - this.startX[sensor]) / legs,
      eachY = (pieces.columns.middleY[sensor] - this.startY[sensor]) / legs;
    pieces.turn.cos = 1;
    pieces.turn.sin = 0;
    pieces.fromX = this.middleX;
    pieces.fromY = this.middleY;
    for (let leg = 0; leg < legs; leg++) {
      pieces.toX = x[leg] + eachX * (legs - leg);
      pieces.toY = y[leg] + eachY * (legs - leg);
      pieces.tryMoved(TRIAL_A, row);
      slider.slideX = x[leg + 1] - x[leg] - eachX;
      slider.slideY = y[leg + 1] - y[leg] - eachY;
      // It is tried at the angle that it ended at, so an overlap at the very start may be no real one.
      if (slider.meets(sensor) && (leg > 0 || slider.t > 0 || row === TRIAL_B)) return true;
    }
    return false;
  }
}
