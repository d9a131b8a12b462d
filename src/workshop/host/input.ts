// The keys and pointers as a game sees them. They change only between updates.
import type { InputEvent } from './messages.ts';

/** A longer queue, such as builds up in a pause, is caught up with at once. */
const LONGEST_QUEUE = 16;

export class Input {
  readonly keys = new Set<string>();
  readonly pressed = new Set<string>();
  readonly pointer = { x: 0, y: 0, down: false, pressed: false, released: false };
  readonly pointers: { x: number; y: number }[] = [];
  private readonly fingers = new Map<number, { x: number; y: number }>();
  /** The finger that `pointer` follows, until it lifts. */
  private leader?: number;
  private queue: InputEvent[] = [];

  add(event: InputEvent): void {
    const last = this.queue.at(-1);
    if (event.type === 'move' && last?.type === 'move' && last.id === event.id) this.queue.pop();
    this.queue.push(event);
  }

  /** Each key or finger goes down or up at most once an update, so the shortest tap is seen. */
  advance(): void {
    this.pressed.clear();
    this.pointer.pressed = this.pointer.released = false;
    const changed = new Set<InputEvent['id']>();
    const events = this.queue;
    this.queue = [];
    events.forEach((event, index) => {
      if (changed.has(event.id) && events.length - index <= LONGEST_QUEUE) {
        this.queue.push(event);
        return;
      }
      if (event.type !== 'move') changed.add(event.id);
      this.apply(event);
    });
    this.pointers.splice(0, Infinity, ...this.fingers.values());
  }

  private apply(event: InputEvent): void {
    if (!('x' in event)) {
      if (event.type === 'keyup') return void this.keys.delete(event.id);
      this.keys.add(event.id);
      this.pressed.add(event.id);
      return;
    }
    const { type, id, x, y } = event;
    if (type === 'up') this.fingers.delete(id);
    else if (type === 'down' || this.fingers.has(id)) this.fingers.set(id, { x, y });

    if (this.leader !== undefined && this.leader !== id) return;
    Object.assign(this.pointer, { x, y });
    if (type === 'down') {
      this.leader = id;
      this.pointer.down = this.pointer.pressed = true;
    } else if (type === 'up' && this.leader === id) {
      this.leader = undefined;
      Object.assign(this.pointer, { down: false, released: true });
    }
  }
}
