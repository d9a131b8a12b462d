import firstTouch from './first-touch.ts';
import hideTheBug from './hide-the-bug.ts';
import howFarAlong from './how-far-along.ts';
import howFarNow from './how-far-now.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'how-far-along': howFarAlong,
  'how-far-now': howFarNow,
  'first-touch': firstTouch,
  'write-it': writeIt,
  'hide-the-bug': hideTheBug,
};
