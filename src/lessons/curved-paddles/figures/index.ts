import pong from '../../../games/pong/index.ts';
import bend from './bend.ts';
import chord from './chord.ts';
import computers from './computers.ts';
import cutEnds from './cut-ends.ts';
import energy from './energy.ts';
import fiveShots from './five-shots.ts';
import squeeze from './squeeze.ts';
import steepness from './steepness.ts';
import swing from './swing.ts';
import tangent from './tangent.ts';
import threePaddles from './three-paddles.ts';
import tips from './tips.ts';
import whoseOffset from './whose-offset.ts';

export const figures = {
  bend,
  tangent,
  chord,
  'whose-offset': whoseOffset,
  tips,
  'five-shots': fiveShots,
  'three-paddles': threePaddles,
  steepness,
  energy,
  computers,
  pong,
  'cut-ends': cutEnds,
  swing,
  squeeze,
};
