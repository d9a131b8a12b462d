// Clocks for a simulation to spread, each of which reads the same on the timeline and in the CSV.
import { fixed } from '../text/format.ts';

export interface Clock {
  /** What the timeline shows in place of seconds, such as "frame 3". */
  clock(step: number): string;
  /** The same reading as the first columns of the CSV. */
  clockColumns(step: number): Readonly<Record<string, number>>;
}

export function secondsAt(step: number, dt: number): Readonly<Record<string, number>> {
  return { step, 'time (s)': step * dt };
}

/** Counts frames or steps, `each` of them to a step of the timeline. */
export function countingClock(name: 'frame' | 'step', each = 1): Clock {
  return {
    clock: (step) => `${name} ${step * each}`,
    clockColumns: (step) => ({ [name]: step * each }),
  };
}

/** The world's own time, which passes by `each` in a step however slowly that is played. */
export function timeClock(each: number, unit = 's', digits = 2): Clock {
  return {
    clock: (step) => `${fixed(step * each, digits)} ${unit}`,
    clockColumns: (step) => ({ [`time (${unit})`]: step * each }),
  };
}
