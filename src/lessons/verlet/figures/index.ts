import circling from './circling.ts';
import construction from './construction.ts';
import family from './family.ts';
import fountain from './fountain.ts';
import methods from './methods.ts';
import stepChange from './step-change.ts';
import tangents from './tangents.ts';
import thrown from './throw.ts';

export const figures = {
  fountain,
  construction,
  throw: thrown,
  'step-change': stepChange,
  family,
  circling,
  tangents,
  methods,
};
