import type { Sound } from '../../kit/index.ts';
import type { Cue, State } from './state.ts';

/** A streak of broken bricks climbs a pentatonic scale. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319];

const tune = (pitches: number[]): Sound[] =>
  pitches.map((pitch, index) => ({ pitch, delay: index * 0.08, seconds: 0.12, wave: 'triangle' }));

const SOUNDS: Record<Exclude<Cue, 'break'>, Sound[]> = {
  wall: [{ pitch: 196, seconds: 0.04 }],
  paddle: [{ pitch: 262, slideTo: 330, seconds: 0.07, wave: 'triangle' }],
  crack: [{ pitch: 165, slideTo: 130, seconds: 0.05, wave: 'square' }],
  gift: tune([659, 988]),
  miss: [{ pitch: 220, slideTo: 70, seconds: 0.4, wave: 'triangle' }],
  clear: tune([523, 659, 784, 1047]),
};

export function soundsOf({ cues, streak }: State): Sound[] {
  const note = SCALE[Math.min(streak, SCALE.length - 1)];
  return [...new Set(cues)].flatMap((cue) => (cue === 'break' ? tune([note]) : SOUNDS[cue]));
}
