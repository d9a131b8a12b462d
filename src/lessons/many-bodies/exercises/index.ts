import glancingBlow from './glancing-blow.ts';
import howManyCells from './how-many-cells.ts';
import stopDead from './stop-dead.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'how-many-cells': howManyCells,
  'glancing-blow': glancingBlow,
  'stop-dead': stopDead,
  'write-it': writeIt,
};
