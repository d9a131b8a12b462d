// The contacts that may be hit rather than leant on. Once the solver has stopped such a pair, it is
// reported, and sent apart at its restitution times the speed that it arrived with. Stopping first
// means that a bounce never gives back more than was taken.
import { ANY_FRACTION } from '../../any-fraction.ts';
import { indexOfKey, kindOfKey, LINK } from '../../keys.ts';
import type { State } from '../../state.ts';
import { MOST_HITS_REPORTED } from '../../surfaces/flight.ts';
import { Table } from '../../table.ts';
import type { BodyPace } from '../body-pace.ts';
import type { Collider } from '../meeting/collider.ts';
import type { Pieces } from '../meeting/pieces.ts';
import { FALLS, type Movers } from '../movers.ts';
import type { Contacts } from './contacts.ts';

/** Slower than this many sizes a second is no hit, even with no weight behind it. */
const GENTLE = 0.02;
const COLUMNS = [
  'contact',
  'restitution',
  'slowest',
  // As the substep began.
  'gap1',
  'gap2',
  'x1',
  'y1',
  'x2',
  'y2',
] as const;

export class Impacts {
  private readonly watched = new Table(COLUMNS);
  private speed = ANY_FRACTION;
  private readonly state: State;
  private readonly contacts: Contacts;
  private readonly pieces: Pieces;
  private readonly movers: Movers;
  private readonly pace: BodyPace;

  constructor(state: State, contacts: Contacts, pieces: Pieces, movers: Movers, pace: BodyPace) {
    this.state = state;
    this.contacts = contacts;
    this.pieces = pieces;
    this.movers = movers;
    this.pace = pace;
  }

  clear(): void {
    this.watched.count = 0;
  }

  /** Watches the contact just added, if it is bouncy or closing fast. */
  consider(found: Collider): void {
    const { contacts } = this;
    const { dt, gravityX, gravityY } = this.pace;
    const weight = Math.abs(gravityX * found.normalX + gravityY * found.normalY);
    const least = 2 * weight * dt + GENTLE * found.size;
    if (found.restitution === 0 && found.closing < least) return;
    const k = contacts.count - 1;
    contacts.look(k);
    const row = this.watched.addRow();
    const { contact, restitution, slowest, gap1, gap2, x1, y1, x2, y2 } = this.watched.columns;
    contact[row] = k;
    restitution[row] = found.restitution;
    slowest[row] = least;
    gap1[row] = contacts.gap1;
    gap2[row] = contacts.gap2;
    x1[row] = found.x1;
    y1[row] = found.y1;
    x2[row] = found.x2;
    y2[row] = found.y2;
  }

  resolve(): void {
    const { contacts } = this;
    const { numbers: m } = this.movers;
    const { substep, gravityX, gravityY } = this.pace;
    const { contact, restitution, slowest, gap1, gap2 } = this.watched.columns;
    for (let row = 0; row < this.watched.count; row++) {
      if (slowest[row] === Infinity) continue;
      const k = contact[row] | 0;
      contacts.look(k);
      const { closing1, closing2 } = contacts;
      const fell1 = gap1[row] - contacts.gap1,
        fell2 = gap2[row] - contacts.gap2;
      gap1[row] = contacts.gap1;
      gap2[row] = contacts.gap2;
      const hit1 = contacts.impulse1 > 0 && closing1 > slowest[row],
        hit2 = contacts.impulse2 > 0 && closing2 > slowest[row];
      if (!hit1 && !hit2) continue;

      // v² = u² + 2as: the speed that each had on arrival, part of the way through the substep.
      const falls = m[contacts.ends[2 * k] + FALLS] - m[contacts.ends[2 * k + 1] + FALLS];
      const pull = falls * (gravityX * contacts.normalX + gravityY * contacts.normalY);
      const speed1 = hit1 ? Math.sqrt(Math.max(0, closing1 * closing1 + 2 * pull * fell1)) : 0,
        speed2 = hit2 ? Math.sqrt(Math.max(0, closing2 * closing2 + 2 * pull * fell2)) : 0;
      this.speed = Math.max(speed1, speed2);
      this.report(row, hit1, hit2);
      const bounce = restitution[row];
      if (bounce === 0) slowest[row] = Infinity;
      else {
        contacts.target1 = hit1 ? bounce * speed1 : -Math.max(0, contacts.gap1) / substep;
        contacts.target2 = hit2 ? bounce * speed2 : -Math.max(0, contacts.gap2) / substep;
        contacts.bounce(k);
      }
    }
  }

  private report(row: number, hit1: boolean, hit2: boolean): void {
    const { contacts } = this;
    const { hits } = this.state;
    if (hits.count >= MOST_HITS_REPORTED) return;
    const { contact, x1, y1, x2, y2 } = this.watched.columns;
    const { key } = this.pieces.columns;
    const at = 2 * contact[row];
    // A hit is told from the side of a ball, or else of a body that can move.
    const second = kindOfKey(key[contacts.rows[at + 1]] | 0) !== LINK;
    const side = second && this.movers.yields(contacts.ends[at + 1]) ? 1 : 0;
    const own = key[contacts.rows[at + side]] | 0,
      other = key[contacts.rows[at + 1 - side]] | 0;
    const hit = hits.addRow();
    const { by, mover, kind, index, x, y, nx, ny, speed } = hits.columns;
    by[hit] = kindOfKey(own);
    mover[hit] = indexOfKey(own);
    kind[hit] = kindOfKey(other);
    index[hit] = indexOfKey(other);
    x[hit] = ((hit1 ? x1 : x2)[row] + (hit2 ? x2 : x1)[row]) / 2;
    y[hit] = ((hit1 ? y1 : y2)[row] + (hit2 ? y2 : y1)[row]) / 2;
    nx[hit] = side ? contacts.normalX : -contacts.normalX;
    ny[hit] = side ? contacts.normalY : -contacts.normalY;
    speed[hit] = this.speed;
  }
}
