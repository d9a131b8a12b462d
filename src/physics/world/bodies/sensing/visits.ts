// Compares who was seen in each sensor in this step with who was there before.
import type { State } from '../../state.ts';
import { withRoom } from '../../table.ts';

const MOST_SIGHTINGS = 1_000_000;
/** A sighting is one number, so that a plain sort puts them in order: sensor, visitor, then gone. */
const PER_SENSOR = 1 << 22;

export class Visits {
  private sightings = new Float64Array(0);
  private count = 0;
  /** Takes turns with `state.visits`. */
  private spare: State['visits'];
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
    this.spare = state.visits.clone();
  }

  /** Both are keys of whole items. `inside` is false if the visitor has been and gone. */
  add(sensor: number, visitor: number, inside: boolean): void {
    if (this.count === MOST_SIGHTINGS) this.state.overloaded = true;
    else {
      this.sightings = withRoom(this.sightings, this.count + 1);
      this.sightings[this.count++] = (sensor >> 8) * PER_SENSOR + 2 * (visitor >> 8) + +!inside;
    }
  }

  finish(): void {
    const { state, spare, sightings, count } = this;
    const { count: before, columns: old } = state.visits;
    sightings.fill(Infinity, count).sort();
    this.count = spare.count = 0;
    let row = 0;
    for (let k = 0; k < count; k++) {
      const rest = (sightings[k] % PER_SENSOR) | 0;
      // Of the sightings of one pair, one that is inside comes first.
      if (k > 0 && sightings[k - 1] >= sightings[k] - (rest & 1)) continue;
      const sensor = ((sightings[k] - rest) / PER_SENSOR) << 8,
        visitor = (rest >> 1) << 8;
      for (; row < before && (old.a[row] - sensor || old.b[row] - visitor) < 0; row++)
        this.cross(old.a[row] | 0, old.b[row] | 0, 0);
      if (row < before && old.a[row] === sensor && old.b[row] === visitor) row++;
      else this.cross(sensor, visitor, 1);
      if (rest & 1) this.cross(sensor, visitor, 0);
      else {
        const kept = spare.addRow();
        spare.columns.a[kept] = sensor;
        spare.columns.b[kept] = visitor;
      }
    }
    for (; row < before; row++) this.cross(old.a[row] | 0, old.b[row] | 0, 0);
    this.spare = state.visits;
    state.visits = spare;
  }

  private cross(sensor: number, visitor: number, entered: number): void {
    const { crossings } = this.state;
    const row = crossings.addRow();
    crossings.columns.a[row] = sensor;
    crossings.columns.b[row] = visitor;
    crossings.columns.entered[row] = entered;
  }
}
