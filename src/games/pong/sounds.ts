import type { Sound } from '../../kit/index.ts';
import { winnerOf, type Match } from './match.ts';

export function soundsOf(match: Match): Sound[] {
  const { time, shot, impact, returns } = match.rally;
  if (match.goal?.time === time)
    return winnerOf(match) === undefined
      ? [{ pitch: 330, slideTo: 140, seconds: 0.3, wave: 'triangle' }]
      : [392, 494, 587, 784].map((pitch, note) => ({ pitch, delay: note * 0.11, seconds: 0.2 }));
  // The pitch climbs with the rally.
  if (shot?.time === time)
    return [{ pitch: 420 + 14 * Math.min(returns, 30), seconds: 0.07, wave: 'triangle' }];
  return impact?.time === time ? [{ pitch: 240, seconds: 0.05 }] : [];
}
