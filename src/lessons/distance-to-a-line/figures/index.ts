import hitMap from './hit-map.ts';
import parallelogram from './parallelogram.ts';
import shear from './shear.ts';
import shortestWay from './shortest-way.ts';
import thinAir from './thin-air.ts';
import verdict from './verdict.ts';

export const figures = {
  'shortest-way': shortestWay,
  parallelogram,
  shear,
  verdict,
  'thin-air': thinAir,
  'hit-map': hitMap,
};
