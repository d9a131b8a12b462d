import type { Sound } from '../../kit/index.ts';
import { levelOf } from './levels.ts';
import type { Happening, Juggle } from './state.ts';

const SOUNDS: Record<Exclude<Happening['kind'], 'bounce' | 'pop'>, Sound> = {
  stretch: { pitch: 170, slideTo: 280, seconds: 0.07, wave: 'triangle' },
  refusal: { pitch: 110, seconds: 0.12, wave: 'square' },
  snap: { pitch: 900, slideTo: 200, seconds: 0.06, wave: 'sawtooth' },
  escape: { pitch: 440, slideTo: 140, seconds: 0.4 },
};

const tune = (pitches: number[]): Sound[] =>
  pitches.map((pitch, index) => ({ pitch, delay: 0.11 * index, seconds: 0.16, wave: 'triangle' }));

/** The sounds of the step just taken. Bounces climb an octave on the way to the goal. */
export function soundsOf({ happenings, time, phase, bounces, level }: Juggle): Sound[] {
  const fresh = happenings.filter((happening) => happening.time === time);
  if (fresh.length > 0 && phase === 'cheering') return tune([523, 659, 784, 1047]);
  if (fresh.length > 0 && phase === 'losing') return tune([392, 330, 262, 196]);
  const pitch = 262 * (1 + bounces / levelOf(level).goal);
  return fresh.flatMap(({ kind }) => {
    if (kind === 'pop') return [];
    return kind === 'bounce' ? tune([pitch]) : SOUNDS[kind];
  });
}
