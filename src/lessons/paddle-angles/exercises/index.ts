import endOfStep from './end-of-step.ts';
import howFastUp from './how-fast-up.ts';
import ownGoal from './own-goal.ts';
import whichWay from './which-way.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'how-fast-up': howFastUp,
  'which-way': whichWay,
  'own-goal': ownGoal,
  'write-it': writeIt,
  'end-of-step': endOfStep,
};
