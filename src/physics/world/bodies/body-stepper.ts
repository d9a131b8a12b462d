// The order of work for bodies: a soft-step solver. Contacts are found once, and then each substep
// starts from the last one's impulses, solves, moves, and relaxes. A change of course has them found again.
import type { CaughtBalls } from '../balls/caught-balls.ts';
import type { Linkage } from '../links/linkage.ts';
import type { Pace } from '../pace.ts';
import { FREE, type State } from '../state.ts';
import { BodyPace } from './body-pace.ts';
import { Bodies } from './bodies.ts';
import { LentBalls } from './lent-balls.ts';
import { LentLinks } from './lent-links.ts';
import { Candidates } from './meeting/candidates.ts';
import { Collider } from './meeting/collider.ts';
import { Course } from './meeting/course.ts';
import { Guard } from './meeting/guard.ts';
import { Pieces } from './meeting/pieces.ts';
import { Touches } from './meeting/touches.ts';
import { Movers, PER_MASS } from './movers.ts';
import { Sleep } from './sleep.ts';
import { Contacts, RELAX, SOLVE } from './solving/contacts.ts';
import { Grips } from './solving/grips.ts';
import { Hinges } from './solving/hinges.ts';
import { Impacts } from './solving/impacts.ts';
import { Spring, SWINGS_PER_SUBSTEP } from './solving/spring.ts';

/** Up to this many bodies take all of the scene's substeps. More take fewer, down to a quarter. */
const FEW_BODIES = 100;
/** A quarter suits boxes of side 1 in a gravity of 10 at 60 steps a second: this is g dt² ÷ reach. */
const USUAL_FALL = 0.004;
/** A pile takes all the substeps if something in it touches what is this many times lighter. */
const HEAVY = 12;
const DAMPING_RATIO = 10;
/** Once a step has found this many pieces and contacts in all, it doesn't look for them again. */
const MOST_LOOKS = 20_000;

export class BodyStepper {
  /** Whether the caller is to take the substeps, among those of the links. */
  inStep = false;
  private substepsLeft = 0;
  private looksLeft = 0;
  private readonly state: State;
  private readonly shared: Pace;
  private readonly pace = new BodyPace();
  private readonly pieces = new Pieces();
  private readonly movers = new Movers(this.pace);
  private readonly contacts = new Contacts(this.pieces, this.movers, this.pace);
  private readonly collider = new Collider(this.pieces, this.movers, this.pace);
  private readonly course = new Course(this.pieces, this.movers, this.pace);
  private readonly usual = new Spring(DAMPING_RATIO);
  private readonly onLinks = new Spring(DAMPING_RATIO);
  private readonly bodies: Bodies;
  private readonly balls: LentBalls;
  private readonly links: LentLinks;
  private readonly candidates: Candidates;
  private readonly impacts: Impacts;
  private readonly touches: Touches;
  private readonly hinges: Hinges;
  private readonly grips: Grips;
  private readonly guard: Guard;
  private readonly sleep: Sleep;

  constructor(state: State, shared: Pace, caught: CaughtBalls, linkage: Linkage) {
    const { pace, pieces, movers, contacts, collider } = this;
    this.state = state;
    this.shared = shared;
    const bodies = (this.bodies = new Bodies(state, movers, pieces));
    const candidates = (this.candidates = new Candidates(state, pieces, movers, pace));
    const impacts = (this.impacts = new Impacts(state, contacts, pieces, movers, pace));
    this.balls = new LentBalls(state, caught, movers, pieces, pace);
    this.links = new LentLinks(state, linkage, movers, pieces, shared);
    this.touches = new Touches({
      state,
      linkage,
      pace,
      movers,
      pieces,
      candidates,
      collider,
      contacts,
      impacts,
    });
    this.hinges = new Hinges(state, bodies, pace);
    this.grips = new Grips(state, bodies, pace);
    this.guard = new Guard(state, pieces, movers, candidates);
    this.sleep = new Sleep(state, bodies, pace);
  }

  /** Call when anything has been edited. */
  load(surfacesChanged: boolean): void {
    if (surfacesChanged) {
      this.pieces.loadSurfaces(this.state);
      this.candidates.loadSurfaces();
    }
    this.bodies.loadForms();
    this.candidates.loadBodies();
    this.collider.crowded = this.state.bodies.count > 4 * FEW_BODIES;
  }

  /** Takes the whole step, unless it leaves `inStep` set. */
  start(): void {
    const { pace, shared } = this;
    pace.timeLeft = pace.dt = shared.dt;
    pace.gravityX = shared.gravityX;
    pace.gravityY = shared.gravityY;
    this.damp();
    this.grips.start();
    this.looksLeft = MOST_LOOKS;
    this.findContacts(true);
    this.chooseSubsteps();
    this.prepare();
    this.inStep = this.links.moving;
    while (!this.inStep && this.substepsLeft > 0) {
      this.warmStart();
      this.solve();
      this.relax();
    }
  }

  /** The first third of a substep. Links are solved next, and so they feel the load. */
  warmStart(): void {
    this.links.read(false);
    this.impacts.resolve();
    this.movers.accelerate();
    this.hinges.warmStart();
    this.contacts.warmStart();
    if (this.inStep) this.tame();
    this.links.write(false);
  }

  solve(): void {
    this.links.read(false);
    this.grips.pull();
    this.hinges.pass(true);
    this.contacts.pass(SOLVE, 0, this.contacts.count);
    this.tame();
    this.links.write(false);
    this.movers.move();
  }

  relax(): void {
    const { contacts, pace } = this;
    this.links.read(true);
    this.hinges.follow();
    this.hinges.pass(false);
    contacts.pass(RELAX, 0, contacts.count);
    if (this.inStep) this.tame();
    this.links.write(true);
    if (--this.substepsLeft === 0) {
      this.store();
      this.sleep.settle(contacts);
    } else if (this.looksLeft > 0 && this.course.hasChanged()) {
      this.store();
      pace.timeLeft = this.substepsLeft * pace.substep;
      this.findContacts(false);
      this.prepare();
    }
  }

  /** Forces that give impossible speeds would only grow if they were the next first guess. */
  private tame(): void {
    if (!this.movers.limit()) return;
    for (let k = 0; k < this.contacts.count; k++) this.contacts.forget(k);
    this.hinges.forget();
  }

  private damp(): void {
    const { keep } = this.shared;
    const { count, columns } = this.state.bodies;
    const { vx, vy, spin, motion } = columns;
    for (let i = 0; keep < 1 && i < count; i++) {
      if (motion[i] !== FREE) continue;
      vx[i] *= keep;
      vy[i] *= keep;
      spin[i] *= keep;
    }
  }

  private findContacts(lend: boolean): void {
    const { state, pieces, candidates } = this;
    do {
      this.sleep.spreadWaking();
      this.movers.clear(state.bodies.count + state.balls.count + state.links.count);
      pieces.count = pieces.surfacesEnd;
      this.bodies.load();
      const ballsStart = pieces.count;
      candidates.measure(pieces.surfacesEnd, ballsStart);
      if (lend) this.balls.choose(candidates.snug);
      lend = false;
      this.balls.load();
      this.links.load();
      candidates.measure(ballsStart, pieces.count);
      candidates.update(ballsStart, this.links.first);
    } while (!this.touches.find());
    this.looksLeft -= pieces.count - pieces.surfacesEnd + this.contacts.count;
    this.links.choose(this.contacts);
    this.hinges.load();
  }

  /** A contact's stiffness doesn't depend on what is touching, so a pile doesn't rise and sink. */
  private chooseSubsteps(): void {
    const { pace, usual, onLinks } = this;
    const { settings, bodies } = this.state;
    const { substeps } = settings;
    const fall = (Math.abs(pace.gravityX) + Math.abs(pace.gravityY)) * pace.dt * pace.dt;
    const least = Math.sqrt(Math.max(1, fall / (USUAL_FALL * this.bodies.meanReach))) / 4;
    const share = Math.min(1, Math.max(least, FEW_BODIES / bodies.count));
    const fewest = Math.max(1, Math.round(substeps * share));
    const plain =
      !this.links.moving && this.balls.count + this.hinges.count === 0 && !this.hasHeavy();
    this.substepsLeft = plain ? fewest : substeps;
    if (plain && this.collider.crowded) this.looksLeft = 0;
    usual.substep = onLinks.substep = pace.substep = pace.dt / this.substepsLeft;
    usual.hertz = (SWINGS_PER_SUBSTEP * fewest) / pace.dt;
    onLinks.hertz = (SWINGS_PER_SUBSTEP * substeps) / pace.dt;
    usual.tune();
    onLinks.tune();
  }

  private hasHeavy(): boolean {
    const { numbers: m } = this.movers;
    const { ends, count } = this.contacts;
    for (let end = 0; end < 2 * count; end++) {
      const own = m[ends[end] + PER_MASS];
      if (own > 0 && own * HEAVY < m[ends[end ^ 1] + PER_MASS]) return true;
    }
    return false;
  }

  private prepare(): void {
    this.contacts.prepare(this.usual, this.onLinks, this.links.first);
    this.hinges.prepare();
    if (this.looksLeft > 0) this.course.note(this.links.first);
  }

  private store(): void {
    this.guard.check(this.contacts, this.links.first);
    this.bodies.store();
    this.balls.store();
    this.touches.keep();
  }
}
