// A step with bodies, sensors and braking in it. Each is set up only once a scene has one.
import { Brakes } from './balls/brakes.ts';
import { BodyStepper } from './bodies/body-stepper.ts';
import { Sensors } from './bodies/sensing/sensors.ts';
import { Stepper, type Guests } from './stepper.ts';

export class FullStepper extends Stepper {
  private bodies?: BodyStepper;
  private sensors?: Sensors;

  override step(): void {
    if (this.bodiesChanged || this.surfacesChanged) this.load();
    this.sensors?.start();
    super.step();
    this.sensors?.finish();
  }

  protected override startGuests(): Guests | undefined {
    this.bodies?.start();
    return this.bodies?.inStep ? this.bodies : undefined;
  }

  private load(): void {
    const { state } = this;
    const { segments, pegs, bodies, visits } = state;
    if (bodies.count === 0) this.bodies = undefined;
    else if (this.bodies) this.bodies.load(this.surfacesChanged);
    else (this.bodies = new BodyStepper(state, this.pace, this.caught, this.linkage)).load(true);

    const braking = state.balls.columns.braking.subarray(0, state.balls.count).some(Boolean);
    this.balls.brakes = braking ? (this.balls.brakes ?? new Brakes(this.balls)) : undefined;

    const sensing =
      visits.count > 0 ||
      [segments, pegs, bodies].some(({ count, columns }) => {
        const first = columns.sensor.indexOf(1);
        return first >= 0 && first < count;
      });
    if (!sensing) this.sensors = undefined;
    else if (this.sensors) this.sensors.load(this.surfacesChanged);
    else (this.sensors = new Sensors(state)).load(true);
    this.bodiesChanged = false;
  }
}
