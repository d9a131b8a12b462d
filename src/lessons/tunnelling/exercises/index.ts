import clipTheEnd from './clip-the-end.ts';
import endOfStep from './end-of-step.ts';
import howOften from './how-often.ts';
import unluckyLooks from './unlucky-looks.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'how-often': howOften,
  'unlucky-looks': unluckyLooks,
  'write-it': writeIt,
  'clip-the-end': clipTheEnd,
  'end-of-step': endOfStep,
};
