// The order of work in a step. It keeps working space only: the world itself is in the state.
import { BallPairs } from './balls/ball-pairs.ts';
import { Balls } from './balls/balls.ts';
import { CaughtBalls } from './balls/caught-balls.ts';
import { FreeBalls } from './balls/free-balls.ts';
import { pullStrings } from './balls/strings.ts';
import { keepWithinLimits } from './limits.ts';
import { BallLinkPairs } from './links/ball-link-pairs.ts';
import { Linkage } from './links/linkage.ts';
import { Pace } from './pace.ts';
import type { Break, State } from './state.ts';
import { Flight } from './surfaces/flight.ts';

export const NO_BREAKS: readonly Break[] = [];

/** Another solver, whose substeps are taken in three parts among those of the links. */
export interface Guests {
  warmStart(): void;
  solve(): void;
  relax(): void;
}

export class Stepper {
  surfacesChanged = true;
  /** The joints, the links, what is held, or the pace that they are solved at. */
  linkageChanged = true;
  /** A body, a hinge, a surface, a group, or the number of balls or links. */
  bodiesChanged = true;
  readonly pace = new Pace();
  readonly linkage: Linkage;
  protected readonly state: State;
  private readonly flight: Flight;
  protected readonly balls: Balls;
  protected readonly caught: CaughtBalls;
  private readonly free: FreeBalls;
  private readonly ballPairs: BallPairs;
  private readonly ballLinkPairs: BallLinkPairs;

  constructor(state: State) {
    this.state = state;
    this.flight = new Flight(state);
    this.balls = new Balls(state, this.flight, this.pace);
    this.caught = new CaughtBalls(this.balls);
    this.free = new FreeBalls(this.balls, this.caught);
    this.linkage = new Linkage(state, this.flight, this.pace);
    this.ballPairs = new BallPairs(this.balls, this.caught);
    this.ballLinkPairs = new BallLinkPairs(this.balls, this.caught, this.linkage);
  }

  /** Takes a step of `pace.dt`. */
  step(): void {
    const { state, balls, caught, free, linkage, ballPairs, ballLinkPairs } = this;
    if (this.linkageChanged) {
      this.pace.load(state.settings);
      linkage.load();
    }
    if (this.surfacesChanged || this.flight.links !== linkage.fixedSolids) {
      this.flight.links = linkage.fixedSolids;
      this.flight.load(state);
    }
    this.surfacesChanged = this.linkageChanged = false;
    this.flight.startStep();

    // Who might touch whom.
    balls.start();
    caught.start();
    linkage.start();
    const guests = this.startGuests();
    ballLinkPairs.find();
    ballPairs.find();

    // Whatever leans on something else moves in substeps.
    const substeps = caught.count + state.joints.count > 0 ? state.settings.substeps : 0;
    for (let substep = 0; substep < substeps; substep++) {
      caught.accelerate();
      linkage.integrate();
      ballPairs.press();
      ballLinkPairs.press();
      guests?.warmStart();
      linkage.solveLinks();
      guests?.solve();
      ballLinkPairs.holdFirm();
      linkage.slideOnSurfaces();
      caught.move();
      ballPairs.holdFirm();
      ballLinkPairs.undoCrossings();
      guests?.relax();
    }

    // A ball on its own flies exactly. It waits until now, since a link may yet have caught it.
    free.fly();
    ballPairs.bounceElastic();
    pullStrings(balls, caught);
    balls.finish();
    ballLinkPairs.finish();

    linkage.finish();
    keepWithinLimits(state.balls);
    keepWithinLimits(state.joints);
    state.breaks = linkage.snap() ?? NO_BREAKS;
  }

  /** Its turn to take balls for itself. It returns itself if it has to keep in step with the links. */
  protected startGuests(): Guests | undefined {
    return undefined;
  }
}
