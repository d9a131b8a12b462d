import { count, num, type Banner } from '../../kit/index.ts';
import { LEVELS } from './levels.ts';
import type { State } from './state.ts';

const AGAIN = [{ label: 'Play again', action: 'restart' }];

export function bannerOf({ phase, level, lives, score, bricks }: State): Banner | null {
  const { name } = LEVELS[level];
  switch (phase) {
    case 'title':
      return {
        title: 'Bricks',
        text: `Clear ${LEVELS.length} walls. The more bricks one shot breaks, the more they are worth.`,
        buttons: [{ label: 'Start', action: 'restart' }],
      };
    case 'cleared':
      return {
        title: `${name} cleared`,
        text: `You have ${count(lives, 'life', 'lives')} for the ${LEVELS[level + 1].name}.`,
        buttons: [{ label: 'Next level', action: 'start' }],
      };
    case 'lost':
      return {
        title: 'Out of lives',
        text: `${num(score)} points, with ${count(bricks.length, 'brick')} of the ${name} left.`,
        buttons: AGAIN,
      };
    case 'won':
      return {
        title: 'Every wall is down',
        text: `${num(score)} points, with a bonus for ${count(lives, 'life', 'lives')} to spare.`,
        buttons: AGAIN,
      };
    default:
      return null;
  }
}
