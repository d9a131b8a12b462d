import beTheComputer from './be-the-computer.ts';
import packLight from './pack-light.ts';
import timeToTouch from './time-to-touch.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'be-the-computer': beTheComputer,
  'pack-light': packLight,
  'time-to-touch': timeToTouch,
  'write-it': writeIt,
};
