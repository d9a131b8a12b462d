// An input log as JSON: for each entry, the steps since the last and the fields that changed.
import {
  NO_INPUT,
  type Input,
  type InputEvent,
  type LogEntry,
  type Pointer,
} from '../define/input.ts';
import { isPoint, sameValue } from '../define/values.ts';

export function writeLog(log: readonly LogEntry[]): string {
  return JSON.stringify(
    log.map(([step, input], index) => {
      const [lastStep, last] = log[index - 1] ?? [0, NO_INPUT];
      const changed = Object.entries(input).filter(
        ([key, value]) => !sameValue(value, last[key as keyof Input]),
      );
      return [step - lastStep, Object.fromEntries(changed)];
    }),
  );
}

function isNearby(point: unknown): boolean {
  return isPoint(point) && Math.abs(point.x) + Math.abs(point.y) < 1e7;
}

function isPointer(pointer: Pointer): boolean {
  return isNearby(pointer) && isNearby(pointer.frame) && Number.isFinite(pointer.id);
}

function isEvent(event: InputEvent): boolean {
  if (event.type === 'key') return typeof event.key === 'string';
  return event.type === 'action' ? typeof event.action === 'string' : isPointer(event.pointer);
}

function isInput({ pointers, keys, grips, events }: Input): boolean {
  return (
    pointers.length + events.length < 200 &&
    pointers.every(isPointer) &&
    keys.every((key) => typeof key === 'string') &&
    Object.values(grips).every(isNearby) &&
    events.every(isEvent)
  );
}

/** Throws if the text is anything but a log. */
export function readLog(text: string): LogEntry[] {
  let step = 0;
  let input = NO_INPUT;
  return (JSON.parse(text) as [number, Partial<Input>][]).map(([gap, changed]) => {
    step += gap;
    input = { ...input, ...changed };
    if (!Number.isInteger(gap) || gap < 0 || !isInput(input)) throw new Error('Not an input log');
    return [step, input];
  });
}
