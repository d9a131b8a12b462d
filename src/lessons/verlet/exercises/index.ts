import onABudget from './on-a-budget.ts';
import stepBefore from './step-before.ts';
import thereAndBack from './there-and-back.ts';
import threeStepsOn from './three-steps-on.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'three-steps-on': threeStepsOn,
  'write-it': writeIt,
  'step-before': stepBefore,
  'there-and-back': thereAndBack,
  'on-a-budget': onABudget,
};
