// Keys, mouse and fingers, turned into paddle moves.
import type { Input } from '../../kit/index.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { DT, type Side } from './court.ts';

const KEY_SPEED = 560;
const POINTER_SPEED = 1800;
/** Steps that a held key takes to reach full speed, so that a tap makes a fine adjustment. */
const RUN_UP = 5;

// Sideways keys are for a narrow screen, where the court stands on end.
const CONTROLS = [
  { less: ['KeyW', 'KeyA'], more: ['KeyS', 'KeyD'] },
  { less: ['ArrowUp', 'ArrowLeft'], more: ['ArrowDown', 'ArrowRight'] },
];
export const KEYS = CONTROLS.flatMap(({ less, more }) => [...less, ...more]);

export interface Hand {
  /** A pointer keeps its paddle until it lifts or leaves, even across the net. */
  pointer: { readonly id: number; readonly y: number } | null;
  target: number | null;
  heldSteps: number;
}

function followPointer(hand: Hand, other: Hand | null, side: Side, input: Input): void {
  const free = input.pointers
    .filter(({ id }) => id !== other?.pointer?.id)
    .map((pointer) => (input.narrow ? { ...pointer, x: -pointer.y, y: pointer.x } : pointer));
  const mine = free.filter(
    ({ id, x }) => !other || id === hand.pointer?.id || x > 0 === (side === 1),
  );
  const pressed = mine.filter(({ down }) => down);
  const candidates = pressed.length > 0 ? pressed : mine;
  const pointer = candidates.find(({ id }) => id === hand.pointer?.id) ?? candidates.at(0);
  // A mouse that is lying still mustn't fight the keys.
  if (pointer && (pointer.down || (hand.pointer && pointer.y !== hand.pointer.y)))
    hand.target = pointer.y;
  hand.pointer = pointer ? { id: pointer.id, y: pointer.y } : null;
}

/** With no `other` person playing, every key and the whole court are this one's. */
export function personMove(
  hand: Hand,
  other: Hand | null,
  side: Side,
  y: number,
  input: Input,
): number {
  followPointer(hand, other, side, input);
  const controls = other ? [CONTROLS[side]] : CONTROLS;
  const held = (way: 'less' | 'more'): number =>
    Number(controls.some((keys) => keys[way].some((key) => input.keys.includes(key))));
  const direction = held('more') - held('less');
  hand.heldSteps = direction === 0 ? 0 : Math.min(RUN_UP, hand.heldSteps + 1);
  if (direction !== 0) hand.target = null;
  if (hand.target === null) return (direction * KEY_SPEED * DT * hand.heldSteps) / RUN_UP;
  return clamp(hand.target - y, -POINTER_SPEED * DT, POINTER_SPEED * DT);
}
