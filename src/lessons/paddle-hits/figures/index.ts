import corners from './corners.ts';
import fiveChecks from './five-checks.ts';
import fromBelow from './from-below.ts';
import game from './game.ts';
import lateSave from './late-save.ts';
import midAir from './mid-air.ts';
import noEnds from './no-ends.ts';
import rattle from './rattle.ts';
import tooFast from './too-fast.ts';

export const figures = {
  'no-ends': noEnds,
  'five-checks': fiveChecks,
  'mid-air': midAir,
  'from-below': fromBelow,
  rattle,
  'late-save': lateSave,
  corners,
  'too-fast': tooFast,
  game,
};
