// Bodies that touch or are hinged make an island, which sleeps and wakes as one.
import { BODY, indexOfKey, kindOfKey } from '../keys.ts';
import { ABSENT, DRIVEN, FREE, type State } from '../state.ts';
import { atLeast } from '../table.ts';
import type { BodyPace } from './body-pace.ts';
import type { Bodies } from './bodies.ts';
import { AWAKE, bodyOfMover, BUSY, MOVED_X, MOVED_Y, moverOfBody, ROLE, TURNED } from './movers.ts';
import type { Contacts } from './solving/contacts.ts';

/** A body rests while no part of it moves by this share of its reach in a second. */
export const RESTING = 0.04;
/** Seconds of rest. */
const SLEEPS_AFTER = 0.5;
/** What its contacts and hinges say of a body. */
const HELD_UP = 1,
  JOSTLED = 2;

export class Sleep {
  private islands = new Int32Array(0);
  private marks = new Int32Array(0);
  private readonly state: State;
  private readonly bodies: Bodies;
  private readonly pace: BodyPace;

  constructor(state: State, bodies: Bodies, pace: BodyPace) {
    this.state = state;
    this.bodies = bodies;
    this.pace = pace;
  }

  /** Wakes every island that has a body awake, or is hinged to one that is being driven. */
  spreadWaking(): void {
    const { bodies, hinges, settings } = this.state;
    const { asleep, restedFor, motion, vx, vy, spin } = bodies.columns;
    const { from, to } = hinges.columns;
    if (settings.sleep === false) {
      asleep.fill(0);
      return;
    }
    for (let end = 0; end < 2 * hinges.count; end++) {
      if (to[end >> 1] === ABSENT) continue;
      const driver = (end & 1 ? to : from)[end >> 1] | 0,
        other = (end & 1 ? from : to)[end >> 1] | 0;
      if (motion[driver] === DRIVEN && (vx[driver] !== 0 || vy[driver] !== 0 || spin[driver] !== 0))
        asleep[other] = restedFor[other] = 0;
    }
    let sleepers = 0,
      free = 0;
    for (let i = 0; i < bodies.count; i++) {
      if (motion[i] !== FREE) continue;
      free++;
      if (asleep[i] === 1) sleepers++;
    }
    if (sleepers === 0 || sleepers === free) return;
    const marks = this.findIslands();
    for (let i = 0; i < bodies.count; i++) if (asleep[i] !== 1) marks[this.islandOf(i)] = 1;
    for (let i = 0; i < bodies.count; i++)
      if (asleep[i] === 1 && marks[this.islandOf(i)]) asleep[i] = restedFor[i] = 0;
  }

  /** Call after a step. Times each body's rest, and puts to sleep the islands that have had enough. */
  settle(contacts: Contacts): void {
    const { bodies, settings } = this.state;
    if (settings.sleep === false || !this.timeRests(contacts)) return;
    const { asleep, restedFor, motion, vx, vy, spin } = bodies.columns;
    const marks = this.findIslands();
    for (let i = 0; i < bodies.count; i++)
      if (asleep[i] !== 1 && restedFor[i] < SLEEPS_AFTER) marks[this.islandOf(i)] = 1;
    for (let i = 0; i < bodies.count; i++) {
      if (motion[i] !== FREE || marks[this.islandOf(i)]) continue;
      asleep[i] = 1;
      restedFor[i] = vx[i] = vy[i] = spin[i] = 0;
    }
  }

  /** Says whether any body has rested for long enough. */
  private timeRests(contacts: Contacts): boolean {
    const { forms } = this.bodies;
    const { numbers: m } = this.bodies.movers;
    const { dt, timeLeft } = this.pace;
    const { count, columns } = this.state.bodies;
    const { restedFor, vx, vy, spin } = columns;
    const marks = this.markSupports(contacts);
    let ready = false;
    for (let i = 0; i < count; i++) {
      const at = moverOfBody(i);
      if (m[at + ROLE] !== AWAKE) continue;
      const { reach } = forms[i];
      // Being eased out of an overlap moves a body without giving it any speed.
      const moved =
        Math.abs(m[at + MOVED_X]) + Math.abs(m[at + MOVED_Y]) + Math.abs(m[at + TURNED]) * reach;
      const speed = Math.abs(vx[i]) + Math.abs(vy[i]) + Math.abs(spin[i]) * reach;
      // What nothing holds up is drifting or flying, however slowly.
      const fastest = marks[i] === HELD_UP ? RESTING * reach : 0;
      const rests = marks[i] < JOSTLED && Math.max(speed, moved / timeLeft) <= fastest;
      restedFor[i] = rests ? Math.min(restedFor[i] + dt, SLEEPS_AFTER) : 0;
      ready ||= restedFor[i] === SLEEPS_AFTER;
    }
    return ready;
  }

  private markSupports(contacts: Contacts): Int32Array {
    const { numbers: m } = this.bodies.movers;
    const { bodies, hinges } = this.state;
    const marks = (this.marks = atLeast(this.marks, bodies.count)).fill(0);
    const { ends } = contacts;
    for (let k = 0; k < contacts.count; k++) {
      contacts.lookAtImpulses(k);
      const pressed = contacts.impulse1 > 0 || contacts.impulse2 > 0 ? HELD_UP : 0;
      for (let end = 2 * k; end < 2 * k + 2; end++) {
        if (m[ends[end] + ROLE] === AWAKE)
          marks[bodyOfMover(ends[end])] |= m[ends[end ^ 1] + ROLE] === BUSY ? JOSTLED : pressed;
      }
    }
    const { from, to, speed, torque } = hinges.columns;
    for (let i = 0; i < hinges.count; i++) {
      const mark = torque[i] !== ABSENT && torque[i] > 0 && speed[i] !== 0 ? JOSTLED : HELD_UP;
      marks[from[i] | 0] |= mark;
      if (to[i] !== ABSENT) marks[to[i] | 0] |= mark;
    }
    return marks;
  }

  /** Returns a blank mark for each island. */
  private findIslands(): Int32Array {
    const { bodies, touches, hinges } = this.state;
    const islands = (this.islands = atLeast(this.islands, bodies.count));
    for (let i = 0; i < bodies.count; i++) islands[i] = i;
    const { a, b } = touches.columns;
    for (let row = 0; row < touches.count; row++) {
      if (kindOfKey(a[row] | 0) === BODY && kindOfKey(b[row] | 0) === BODY)
        this.join(indexOfKey(a[row] | 0), indexOfKey(b[row] | 0));
    }
    const { from, to } = hinges.columns;
    for (let i = 0; i < hinges.count; i++) if (to[i] !== ABSENT) this.join(from[i] | 0, to[i] | 0);
    return (this.marks = atLeast(this.marks, bodies.count)).fill(0);
  }

  private join(a: number, b: number): void {
    const { count, columns } = this.state.bodies;
    if (a < count && b < count && columns.motion[a] === FREE && columns.motion[b] === FREE)
      this.islands[this.islandOf(b)] = this.islandOf(a);
  }

  private islandOf(body: number): number {
    const { islands } = this;
    while (islands[body] !== body) body = islands[body] = islands[islands[body]];
    return body;
  }
}
