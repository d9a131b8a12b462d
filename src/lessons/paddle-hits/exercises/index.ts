import ballInABox from './ball-in-a-box.ts';
import falseHit from './false-hit.ts';
import lastChance from './last-chance.ts';
import slipThrough from './slip-through.ts';
import wholeGame from './whole-game.ts';
import writeChecks from './write-checks.ts';

export const exercises = {
  'false-hit': falseHit,
  'last-chance': lastChance,
  'slip-through': slipThrough,
  'ball-in-a-box': ballInABox,
  'five-checks': writeChecks,
  'whole-game': wholeGame,
};
