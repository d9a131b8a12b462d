// Finds the contacts, and carries their forces from one step to the next in `state.touches`. Both
// lists are in the order of their keys, so knowing a contact again is one walk along the two.
import { BODY, indexOfKey, kindOfKey, LINK } from '../../keys.ts';
import type { Linkage } from '../../links/linkage.ts';
import type { State } from '../../state.ts';
import type { BodyPace } from '../body-pace.ts';
import {
  ASLEEP,
  bodyOfMover,
  BUSY,
  moverOfBody,
  QUIET,
  ROLE,
  STILL,
  type Movers,
} from '../movers.ts';
import type { Contacts } from '../solving/contacts.ts';
import type { Impacts } from '../solving/impacts.ts';
import type { Candidates } from './candidates.ts';
import type { Collider } from './collider.ts';
import type { Pieces } from './pieces.ts';

const MOST_CONTACTS = 200_000;

interface Parts {
  readonly state: State;
  readonly linkage: Linkage;
  readonly pace: BodyPace;
  readonly movers: Movers;
  readonly pieces: Pieces;
  readonly candidates: Candidates;
  readonly collider: Collider;
  readonly contacts: Contacts;
  readonly impacts: Impacts;
}

export class Touches {
  /** Takes turns with `state.touches`. */
  private spare: State['touches'];
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.spare = parts.state.touches.clone();
  }

  /** False if it woke a body, in which case the whole island has to be loaded and this done again. */
  find(): boolean {
    const { state, movers, pieces, candidates, collider, contacts, impacts } = this.parts;
    const { numbers: m } = movers;
    const { pairs, snug } = candidates;
    const { key, mover } = pieces.columns;
    const { count: remembered, columns: old } = state.touches;
    const { asleep, restedFor } = state.bodies.columns;
    let undisturbed = true;
    contacts.count = 0;
    impacts.clear();
    for (let pair = 0, row = 0; pair < 2 * candidates.count; pair += 2) {
      const a = pairs[pair],
        b = pairs[pair + 1];
      if (
        +(snug[4 * a] > snug[4 * b + 2]) |
        +(snug[4 * b] > snug[4 * a + 2]) |
        +(snug[4 * a + 1] > snug[4 * b + 3]) |
        +(snug[4 * b + 1] > snug[4 * a + 3])
      )
        continue;
      const moverA = mover[a] | 0,
        moverB = mover[b] | 0;
      const roleA = m[moverA + ROLE],
        roleB = m[moverB + ROLE];
      if (roleA < QUIET && roleB < QUIET) continue;
      const sleeper = roleA === ASLEEP ? moverA : roleB === ASLEEP ? moverB : 0;
      if (!(sleeper || movers.yields(moverB) || movers.yields(moverA))) continue;
      if (!collider.meet(a, b)) continue;
      if (contacts.count === MOST_CONTACTS) {
        state.overloaded = true;
        break;
      }

      while (row < remembered && (old.a[row] - key[a] || old.b[row] - key[b]) < 0) row++;
      const known = row < remembered && old.a[row] === key[a] && old.b[row] === key[b];
      if (sleeper && !(known && Math.max(roleA, roleB) === QUIET)) {
        asleep[bodyOfMover(sleeper)] = restedFor[bodyOfMover(sleeper)] = 0;
        undisturbed = false;
      }
      contacts.add(a, b, collider);
      impacts.consider(collider);
      if (!known) continue;
      contacts.impulse1 = Math.max(0, old.first[row]);
      contacts.impulse2 = old.second[row];
      contacts.grip = old.grip[row];
      contacts.restore(contacts.count - 1);
    }
    return undisturbed;
  }

  /** Remembers the contacts' forces, and goes on remembering those of sleeping bodies. */
  keep(): void {
    const { state, pieces, contacts, pace } = this.parts;
    const { spare } = this;
    const { count: remembered, columns: old } = state.touches;
    const { key } = pieces.columns;
    spare.resize(remembered + contacts.count);
    const { a, b, first, second, grip } = spare.columns;
    const perSubstep = 1 / pace.substep;
    let kept = 0;
    for (let k = 0, row = 0; k <= contacts.count; k++) {
      const keyA = k < contacts.count ? key[contacts.rows[2 * k]] : Infinity,
        keyB = k < contacts.count ? key[contacts.rows[2 * k + 1]] : Infinity;
      for (; row < remembered && (old.a[row] - keyA || old.b[row] - keyB) <= 0; row++) {
        if ((old.a[row] === keyA && old.b[row] === keyB) || !this.sleepsOn(row)) continue;
        a[kept] = old.a[row];
        b[kept] = old.b[row];
        first[kept] = old.first[row];
        second[kept] = old.second[row];
        grip[kept++] = old.grip[row];
      }
      if (k === contacts.count) break;
      contacts.lookAtImpulses(k);
      a[kept] = keyA;
      b[kept] = keyB;
      first[kept] = contacts.impulse1 * perSubstep;
      second[kept] = contacts.impulse2 < 0 ? -1 : contacts.impulse2 * perSubstep;
      grip[kept++] = contacts.grip * perSubstep;
    }
    spare.count = kept;
    this.spare = state.touches;
    state.touches = spare;
  }

  /** Whether a touch that is no contact now belongs to a sleeper. One whose support has left wakes. */
  private sleepsOn(row: number): boolean {
    const { touches, bodies } = this.parts.state;
    const a = touches.columns.a[row] | 0,
      b = touches.columns.b[row] | 0;
    const roleA = this.roleOf(a),
      roleB = this.roleOf(b);
    if (roleA !== ASLEEP && roleB !== ASLEEP) return false;
    if (Math.max(roleA, roleB) === ASLEEP) return true;
    bodies.columns.asleep[indexOfKey(roleA === ASLEEP ? a : b)] = 0;
    return false;
  }

  private roleOf(key: number): number {
    const { state, movers, linkage } = this.parts;
    const kind = kindOfKey(key),
      index = indexOfKey(key);
    if (kind < BODY) return STILL;
    if (kind === BODY)
      return index < state.bodies.count ? movers.numbers[moverOfBody(index) + ROLE] : BUSY;
    if (kind !== LINK || index >= state.links.count) return BUSY;
    const { from, to } = state.links.columns;
    return linkage.inverseMass[from[index]] + linkage.inverseMass[to[index]] > 0 ? BUSY : STILL;
  }
}
