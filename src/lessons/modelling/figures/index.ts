import bareNumbers from './bare-numbers.ts';
import oneBounce from './one-bounce.ts';
import placement from './placement.ts';
import scene from './scene.ts';
import sentence from './sentence.ts';
import touching from './touching.ts';
import twoSizes from './two-sizes.ts';

export const figures = {
  scene,
  'bare-numbers': bareNumbers,
  sentence,
  'two-sizes': twoSizes,
  touching,
  'one-bounce': oneBounce,
  placement,
};
