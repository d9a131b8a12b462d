import alongAndAcross from './along-and-across.ts';
import crosswind from './crosswind.ts';
import howLongAShadow from './how-long-a-shadow.ts';
import writeNormalize from './write-normalize.ts';

export const exercises = {
  crosswind,
  'write-normalize': writeNormalize,
  'how-long-a-shadow': howLongAShadow,
  'along-and-across': alongAndAcross,
};
