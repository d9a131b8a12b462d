import bungee from './bungee.ts';
import moveThenMend from './move-then-mend.ts';
import whoMoves from './who-moves.ts';
import workBackwards from './work-backwards.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'work-backwards': workBackwards,
  'who-moves': whoMoves,
  'write-it': writeIt,
  'move-then-mend': moveThenMend,
  bungee,
};
