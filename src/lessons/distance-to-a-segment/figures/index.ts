import clamp from './clamp.ts';
import measure from './measure.ts';
import oneHole from './one-hole.ts';
import project from './project.ts';
import regions from './regions.ts';
import rulers from './rulers.ts';
import slide from './slide.ts';
import twoAnswers from './two-answers.ts';
import valley from './valley.ts';

export const figures = {
  'two-answers': twoAnswers,
  slide,
  rulers,
  project,
  valley,
  clamp,
  measure,
  regions,
  'one-hole': oneHole,
};
