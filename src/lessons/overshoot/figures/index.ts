import closeUp from './close-up.ts';
import corner from './corner.ts';
import frames from './frames.ts';
import gravity from './gravity.ts';
import longStep from './long-step.ts';
import mirror from './mirror.ts';
import screens from './screens.ts';
import sideBySide from './side-by-side.ts';
import softWall from './soft-wall.ts';
import stuck from './stuck.ts';

export const figures = {
  frames,
  'close-up': closeUp,
  mirror,
  'side-by-side': sideBySide,
  corner,
  stuck,
  'soft-wall': softWall,
  'long-step': longStep,
  gravity,
  screens,
};
