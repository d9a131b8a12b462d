// Joints and links: `verletStep` and `solveLink` in every substep, written out over typed arrays.
// A property test holds them to the readable ones.
import { stiffnessFor, strainOf } from '../../links/link.ts';
import { ANY_FRACTION } from '../any-fraction.ts';
import type { Pace } from '../pace.ts';
import { ABSENT, type Break, type State } from '../state.ts';
import { removeItems } from '../storage/removal.ts';
import type { Flight } from '../surfaces/flight.ts';
import { atLeast } from '../table.ts';

/** How near a joint may come to a wall, a segment or a peg. */
const JOINT_RADIUS = 1;

export class Linkage {
  /** Where each joint was a substep ago. */
  previousX = new Float64Array(0);
  previousY = new Float64Array(0);
  /** 0 for a joint that is pinned or held. */
  inverseMass = new Float64Array(0);
  /** The solid links that can move. */
  movingSolids: number[] = [];
  /** The solid links between pinned joints. It is the same array until one of them changes. */
  fixedSolids: readonly number[] = [];
  private fixedTraits: unknown[] = [];
  private ends = new Int32Array(0);
  /** For each link in the order of solving: its length, and each end's share of a correction. */
  private terms = new Float64Array(0);
  private linkCount = 0;
  private breakable = false;
  private nearSurfaces = new Int32Array(0);
  private nearCount = 0;
  private strain = ANY_FRACTION;
  private readonly state: State;
  private readonly flight: Flight;
  private readonly pace: Pace;

  constructor(state: State, flight: Flight, pace: Pace) {
    this.state = state;
    this.flight = flight;
    this.pace = pace;
  }

  /** Call when the joints, the links, what is held or the length of a substep has changed. */
  load(): void {
    const { joints, links, holds } = this.state;
    const { mass, pinned } = joints.columns;
    const { from, to, length, compliance, breakingStrain } = links.columns;
    this.previousX = atLeast(this.previousX, joints.count);
    this.previousY = atLeast(this.previousY, joints.count);
    this.nearSurfaces = atLeast(this.nearSurfaces, joints.count);
    const inverseMass = (this.inverseMass = atLeast(this.inverseMass, joints.count));
    for (let i = 0; i < joints.count; i++) inverseMass[i] = pinned[i] ? 0 : 1 / mass[i];
    for (const { kind, index } of holds) if (kind === 'joints') inverseMass[index] = 0;
    this.sortSolids();

    // Links are solved in rounds in which no two share a joint, so that none waits for the last.
    const roundsUsed = new Int32Array(joints.count);
    const rounds: number[][] = [];
    this.breakable = false;
    for (let link = 0; link < links.count; link++) {
      this.breakable ||= breakingStrain[link] !== ABSENT;
      if (inverseMass[from[link]] + inverseMass[to[link]] === 0) continue;
      const free = ~(roundsUsed[from[link]] | roundsUsed[to[link]]);
      const lowest = free & -free;
      roundsUsed[from[link]] |= lowest;
      roundsUsed[to[link]] |= lowest;
      (rounds[lowest ? 31 - Math.clz32(lowest) : 32] ??= []).push(link);
    }
    const order = rounds.flat();
    this.linkCount = order.length;
    this.ends = atLeast(this.ends, 2 * order.length);
    this.terms = atLeast(this.terms, 3 * order.length);
    order.forEach((link, k) => {
      const a = (this.ends[2 * k] = from[link]),
        b = (this.ends[2 * k + 1] = to[link]);
      const total = inverseMass[a] + inverseMass[b];
      const share = stiffnessFor(compliance[link], total, this.pace.substep) / total;
      this.terms[3 * k] = length[link];
      this.terms[3 * k + 1] = share * inverseMass[a];
      this.terms[3 * k + 2] = share * inverseMass[b];
    });
  }

  start(): void {
    const { previousX, previousY, inverseMass, flight } = this;
    const { joints, holds } = this.state;
    const { x, y, vx, vy } = joints.columns;
    const { dt, substep } = this.pace;
    for (let i = 0; i < joints.count; i++) if (inverseMass[i] === 0) vx[i] = vy[i] = 0;
    for (let hold = 0; hold < holds.length; hold++) {
      const { kind, index, target } = holds[hold];
      if (kind !== 'joints') continue;
      vx[index] = (target.x - x[index]) / dt;
      vy[index] = (target.y - y[index]) / dt;
    }
    this.nearCount = 0;
    const surrounded = flight.walled || flight.count > flight.links.length;
    flight.isJoint = true;
    for (let i = 0; i < joints.count; i++) {
      previousX[i] = x[i] - vx[i] * substep;
      previousY[i] = y[i] - vy[i] * substep;
      if (!surrounded || inverseMass[i] === 0) continue;
      flight.x = x[i];
      flight.y = y[i];
      // With room to spare, for a joint that its links speed up during the step.
      flight.radius = 8 + 2 * (Math.abs(vx[i]) + Math.abs(vy[i])) * dt;
      if (flight.isNearAnything()) this.nearSurfaces[this.nearCount++] = i;
    }
  }

  /** Repeat the last move, and add the nudge. */
  integrate(): void {
    const { previousX, previousY, inverseMass } = this;
    const {
      count,
      columns: { x, y },
    } = this.state.joints;
    const { substep, keepEach, gravityX, gravityY } = this.pace;
    const nudgeX = gravityX * substep * substep,
      nudgeY = gravityY * substep * substep;
    for (let i = 0; i < count; i++) {
      const nowX = x[i],
        nowY = y[i],
        free = inverseMass[i] > 0;
      const moveX = nowX - previousX[i],
        moveY = nowY - previousY[i];
      x[i] = nowX + (free ? moveX * keepEach + nudgeX : moveX);
      y[i] = nowY + (free ? moveY * keepEach + nudgeY : moveY);
      previousX[i] = nowX;
      previousY[i] = nowY;
    }
  }

  solveLinks(): void {
    const { ends, terms, linkCount } = this;
    const { x, y } = this.state.joints.columns;
    for (let k = 0; k < linkCount; k++) {
      const a = ends[2 * k],
        b = ends[2 * k + 1];
      const ax = x[a],
        ay = y[a],
        bx = x[b],
        by = y[b];
      let dx = bx - ax,
        apart = Math.sqrt(dx * dx + (by - ay) * (by - ay));
      // Joints in one place part along x.
      if (apart < 1e-100) dx = apart = 1e-100;
      const error = 1 - terms[3 * k] / apart;
      const pullX = dx * error,
        pullY = (by - ay) * error;
      const shareA = terms[3 * k + 1],
        shareB = terms[3 * k + 2];
      x[a] = ax + pullX * shareA;
      y[a] = ay + pullY * shareA;
      x[b] = bx - pullX * shareB;
      y[b] = by - pullY * shareB;
    }
  }

  /** Each joint near a surface retraces its move, and slides along whatever is in the way. */
  slideOnSurfaces(): void {
    const { flight, previousX, previousY } = this;
    const { x, y } = this.state.joints.columns;
    const { extras } = this.state.joints;
    flight.ball = -1;
    flight.takesKicks = false;
    flight.isJoint = true;
    flight.radius = JOINT_RADIUS;
    flight.restitution = flight.gravityX = flight.gravityY = 0;
    flight.time = flight.longestLeg = 1;
    for (let k = 0; k < this.nearCount; k++) {
      const i = this.nearSurfaces[k];
      flight.mover = extras.length > 0 ? extras[i] : undefined;
      flight.x = previousX[i];
      flight.y = previousY[i];
      flight.vx = x[i] - previousX[i];
      flight.vy = y[i] - previousY[i];
      flight.confine();
      flight.fly();
      // Being pushed out of a surface isn't a throw.
      previousX[i] = (x[i] = flight.x) - flight.vx;
      previousY[i] = (y[i] = flight.y) - flight.vy;
    }
  }

  halt(joint: number): void {
    const { x, y } = this.state.joints.columns;
    this.previousX[joint] = x[joint];
    this.previousY[joint] = y[joint];
  }

  /** A joint leaves the step with the velocity of its last move. */
  finish(): void {
    const { previousX, previousY } = this;
    const { count, columns } = this.state.joints;
    const { x, y, vx, vy } = columns;
    const { substep } = this.pace;
    for (let i = 0; i < count; i++) {
      vx[i] = (x[i] - previousX[i]) / substep;
      vy[i] = (y[i] - previousY[i]) / substep;
    }
  }

  strainOfLink(link: number): number {
    this.measure(link);
    return this.strain;
  }

  /** Removes the links that are past their limit, the most overloaded first. Null if there are none. */
  snap(): Break[] | null {
    const { links } = this.state;
    const { from, to, breakingStrain } = links.columns;
    let breaks: Break[] | null = null;
    for (let link = 0; this.breakable && link < links.count; link++) {
      this.measure(link);
      if (Math.abs(this.strain) > breakingStrain[link])
        (breaks ??= []).push({ link, from: from[link], to: to[link], strain: this.strain });
    }
    return breaks && this.removeBroken(breaks);
  }

  private sortSolids(): void {
    const { joints, links, holds } = this.state;
    const { x, y, pinned } = joints.columns;
    const { from, to, solid } = links.columns;
    const held = new Set(holds.map(({ kind, index }) => kind === 'joints' && index));
    const isStill = (joint: number): boolean => pinned[joint] === 1 && !held.has(joint);
    const isFixed = (link: number): boolean => isStill(from[link]) && isStill(to[link]);
    this.movingSolids = links.rowsWhere((link) => solid[link] === 1 && !isFixed(link));
    const fixed = links.rowsWhere((link) => solid[link] === 1 && isFixed(link));
    const traits = fixed.flatMap((i) => [
      i,
      links.extras[i],
      x[from[i]],
      y[from[i]],
      x[to[i]],
      y[to[i]],
    ]);
    const before = this.fixedTraits;
    if (traits.length !== before.length || traits.some((trait, k) => trait !== before[k]))
      this.fixedSolids = fixed;
    this.fixedTraits = traits;
  }

  private removeBroken(breaks: Break[]): Break[] {
    const { links } = this.state;
    const overload = ({ link, strain }: Break): number =>
      Math.abs(strain) / links.columns.breakingStrain[link];
    breaks.sort((a, b) => overload(b) - overload(a));
    removeItems(
      this.state,
      'links',
      breaks.map(({ link }) => link),
    );
    this.load();
    return breaks;
  }

  private measure(link: number): void {
    const { x, y } = this.state.joints.columns;
    const { from, to, length } = this.state.links.columns;
    const dx = x[to[link]] - x[from[link]],
      dy = y[to[link]] - y[from[link]];
    this.strain = strainOf(Math.sqrt(dx * dx + dy * dy), length[link]);
  }
}
