// The order of work in a step. It keeps working space only: the world itself is in the state.
import { power } from '../math/power.ts';
import { BallPairs } from './ball-pairs.ts';
import { Balls, Pace } from './balls.ts';
import { Fabric } from './fabric.ts';
import { Flight } from './flight.ts';
import { Riders } from './riders.ts';
import type { Break, State } from './state.ts';

export const NO_BREAKS: readonly Break[] = [];

export class Stepper {
  surfacesChanged = true;
  fabricChanged = true;
  readonly pace = new Pace();
  readonly fabric: Fabric;
  private readonly state: State;
  private readonly flight: Flight;
  private readonly balls: Balls;
  private readonly pairs: BallPairs;
  private readonly riders: Riders;

  constructor(state: State) {
    this.state = state;
    this.flight = new Flight(state);
    this.balls = new Balls(state, this.flight, this.pace);
    this.fabric = new Fabric(state, this.flight, this.pace);
    this.pairs = new BallPairs(this.balls);
    this.riders = new Riders(this.balls, this.fabric);
  }

  /** Takes a step of `pace.dt`. */
  step(): void {
    const { state, balls, fabric, pairs, riders } = this;
    if (this.fabricChanged) this.loadFabric();
    if (this.surfacesChanged) this.flight.load(state);
    this.surfacesChanged = this.fabricChanged = false;
    this.flight.startStep();

    // Who might touch whom.
    balls.start();
    fabric.start();
    pairs.find();
    riders.find();

    // A ball on its own flies exactly. Whatever leans on something else moves in substeps.
    balls.flyFree();
    const substeps = balls.caughtCount + state.joints.count > 0 ? state.settings.substeps : 0;
    for (let substep = 0; substep < substeps; substep++) {
      balls.accelerateCaught();
      fabric.integrate();
      pairs.press();
      riders.press();
      fabric.solveLinks();
      fabric.slideOnSurfaces();
      balls.moveCaught();
    }
    pairs.bounceElastic();

    balls.finish();
    fabric.finish();
    state.breaks = fabric.snap() ?? NO_BREAKS;
  }

  private loadFabric(): void {
    const { pace } = this;
    const { gravity, damping, substeps } = this.state.settings;
    const pull = Math.abs(gravity.x) + Math.abs(gravity.y);
    pace.substep = pace.dt / substeps;
    pace.keep = damping > 0 ? power(1 - damping, pace.dt) : 1;
    pace.keepEach = damping > 0 ? power(1 - damping, pace.substep) : 1;
    pace.gravityX = gravity.x;
    pace.gravityY = gravity.y;
    pace.restingSpeed = 2 * pull * pace.dt + 1e-9;
    // Enough to hold up a pile 200 balls deep.
    pace.fastestPush = 20 + 200 * pull * pace.substep;
    this.fabric.load();
  }
}
