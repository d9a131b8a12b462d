// Gathers what the reader does between steps into the next step's input.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Input, InputEvent, Pointer } from '../define/input.ts';
import type { Values } from '../define/params.ts';

export class Controller {
  readonly pointers = new Map<number, Pointer>();
  readonly keys = new Set<string>();
  readonly grips = new Map<string, Vec2>();
  /** The handles that a pointer has hold of. */
  readonly held = new Set<string>();
  readonly events: InputEvent[] = [];

  /** Whether the reader is doing more than hovering. */
  get active(): boolean {
    const pressing = [...this.pointers.values()].some(({ down }) => down);
    return pressing || this.events.length + this.keys.size + this.grips.size > 0;
  }

  read(settings: Values, narrow: boolean): Input {
    return {
      pointers: [...this.pointers.values()],
      keys: [...this.keys],
      grips: Object.fromEntries(this.grips),
      events: [...this.events],
      narrow,
      settings,
    };
  }

  /** Call once a step has had its events. */
  clearEvents(): void {
    this.events.length = 0;
  }

  pull(grip: string, to: Vec2): void {
    this.grips.set(grip, to);
  }

  /** With no name, lets go of every grip that no pointer is holding. */
  letGo(name?: string): void {
    if (name !== undefined) this.held.delete(name);
    for (const grip of this.grips.keys())
      if (name === undefined ? !this.held.has(grip) : grip === name) this.grips.delete(grip);
  }

  releaseAll(): void {
    this.pointers.clear();
    this.keys.clear();
    this.grips.clear();
    this.clearEvents();
  }
}
