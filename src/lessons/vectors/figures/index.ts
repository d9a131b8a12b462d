import components from './components.ts';
import difference from './difference.ts';
import flight from './flight.ts';
import jigsaw from './jigsaw.ts';
import mirror from './mirror.ts';
import scaling from './scaling.ts';
import shadow from './shadow.ts';
import signedArea from './signed-area.ts';
import steps from './steps.ts';
import sum from './sum.ts';
import unit from './unit.ts';

export const figures = {
  components,
  sum,
  difference,
  scaling,
  flight,
  unit,
  shadow,
  mirror,
  steps,
  jigsaw,
  'signed-area': signedArea,
};
