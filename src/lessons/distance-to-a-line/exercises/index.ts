import foolTheTest from './fool-the-test.ts';
import howFar from './how-far.ts';
import whereNext from './where-next.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'how-far': howFar,
  'write-it': writeIt,
  'where-next': whereNext,
  'fool-the-test': foolTheTest,
};
