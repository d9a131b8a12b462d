import cablesOnly from './cables-only.ts';
import howStrained from './how-strained.ts';
import whereItFolds from './where-it-folds.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'where-it-folds': whereItFolds,
  'cables-only': cablesOnly,
  'how-strained': howStrained,
  'write-it': writeIt,
};
