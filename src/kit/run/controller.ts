// Gathers what the reader does between steps into the next step's input.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Input, InputEvent, Pointer } from '../define/input.ts';
import type { Values } from '../define/params.ts';

export class Controller {
  readonly pointers = new Map<number, Pointer>();
  readonly keys = new Set<string>();
  readonly grips = new Map<string, Vec2>();
  events: InputEvent[] = [];
  narrow = false;

  /** Whether the reader is doing more than hovering. */
  get active(): boolean {
    const pressing = [...this.pointers.values()].some(({ down }) => down);
    return pressing || this.events.length + this.keys.size + this.grips.size > 0;
  }

  read(settings: Values): Input {
    return {
      pointers: [...this.pointers.values()],
      keys: [...this.keys],
      grips: Object.fromEntries(this.grips),
      events: this.events,
      narrow: this.narrow,
      settings,
    };
  }

  releaseAll(): void {
    this.pointers.clear();
    this.keys.clear();
    this.grips.clear();
    this.events = [];
  }
}
