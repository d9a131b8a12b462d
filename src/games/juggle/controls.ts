// Turns drags, taps and keys into bands to stretch.
import type { Input, InputEvent, Pointer } from '../../kit/index.ts';
import type { Segment } from '../../physics/geometry/segment.ts';
import { add, distance, vec, type Vec2 } from '../../physics/math/vector.ts';
import { pegsOf } from './board.ts';
import { REACH, SIZE, type Hand } from './state.ts';

const PEGS = pegsOf(SIZE, SIZE);
/** A press that moves less than this is a tap. */
const TAP = 0.45;
const ARROWS: Readonly<Record<string, Vec2 | undefined>> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, -1),
  ArrowDown: vec(0, 1),
};

export const KEYS = [...Object.keys(ARROWS), 'Space', 'Enter', 'Escape'];

/** The pegs that a band hooked on `anchor` can get to. With no anchor, all of them. */
export function pegsInReach(anchor: Vec2 | null): Vec2[] {
  return anchor ? PEGS.filter((peg) => distance(peg, anchor) <= REACH) : PEGS;
}

function nearestPeg(to: Vec2, anchor: Vec2 | null): Vec2 {
  return pegsInReach(anchor).reduce((best, peg) =>
    distance(peg, to) < distance(best, to) ? peg : best,
  );
}

export function letGo(hand: Hand): void {
  hand.anchor = null;
  hand.press = null;
}

/** Ends the band at the cursor. Ending it where it began puts it away. */
function finish(hand: Hand): Segment | null {
  const { anchor, cursor } = hand;
  letGo(hand);
  return anchor && distance(anchor, cursor) > 0 ? { a: anchor, b: cursor } : null;
}

function follow(hand: Hand, pointer: Pointer): void {
  const { press } = hand;
  if (press && distance(press.at, pointer) > TAP) {
    // A drag starts from where it was pressed, whatever an earlier tap left hooked on.
    hand.anchor = nearestPeg(press.at, null);
    press.hooked = false;
  }
  if (!press?.hooked) hand.cursor = nearestPeg(pointer, hand.anchor);
}

function onKey(hand: Hand, key: string, repeat: boolean): Segment | null {
  const arrow = ARROWS[key];
  if (arrow) hand.cursor = nearestPeg(add(hand.cursor, arrow), hand.anchor);
  else if (key === 'Escape') letGo(hand);
  else if (repeat) return null;
  else if (hand.anchor) return finish(hand);
  else hand.anchor = hand.cursor;
  return null;
}

function onEvent(hand: Hand, event: InputEvent): Segment | null {
  if (event.type === 'action') return null;
  if (event.type === 'key') return onKey(hand, event.key, event.repeat);
  const { pointer } = event;
  if (event.type === 'down' && !hand.press) {
    hand.cursor = nearestPeg(pointer, hand.anchor);
    hand.press = { id: pointer.id, at: vec(pointer.x, pointer.y), hooked: !hand.anchor };
    hand.anchor ??= hand.cursor;
  }
  if (hand.press?.id !== pointer.id) return null;
  if (event.type === 'cancel') letGo(hand);
  if (event.type !== 'up') return null;
  follow(hand, pointer);
  if (!hand.press.hooked) return finish(hand);
  hand.press = null;
  return null;
}

/** Moves the hand, and returns the bands that the player finished in this step. */
export function readControls(hand: Hand, { events, pointers }: Input): Segment[] {
  const bands = events.flatMap((event) => onEvent(hand, event) ?? []);
  const held = pointers.find(({ id, down }) => down && id === hand.press?.id);
  const mouse = pointers.find(({ touch }) => !touch);
  if (held) follow(hand, held);
  // A press can end unreported, while the game is paused.
  else if (hand.press) letGo(hand);
  else if (mouse && (!hand.mouse || distance(mouse, hand.mouse) > 0)) follow(hand, mouse);
  hand.mouse = mouse ? vec(mouse.x, mouse.y) : null;
  return bands;
}
