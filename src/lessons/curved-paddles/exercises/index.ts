import designAPaddle from './design-a-paddle.ts';
import howSteep from './how-steep.ts';
import whichWay from './which-way.ts';
import writeIt from './write-it.ts';
import yourSwing from './your-swing.ts';

export const exercises = {
  'write-it': writeIt,
  'how-steep': howSteep,
  'design-a-paddle': designAPaddle,
  'which-way': whichWay,
  'your-swing': yourSwing,
};
