import bridge from '../../../games/bridge/index.ts';
import collapse from './collapse.ts';
import easing from './easing.ts';
import fold from './fold.ts';
import frameRates from './frame-rates.ts';
import nearest from './nearest.ts';
import polish from './polish.ts';
import strain from './strain.ts';
import truss from './truss.ts';
import wheel from './wheel.ts';

export const figures = {
  fold,
  truss,
  strain,
  wheel,
  collapse,
  nearest,
  bridge,
  easing,
  'frame-rates': frameRates,
  polish,
};
