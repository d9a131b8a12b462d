import chain from './chain.ts';
import cloth from './cloth.ts';
import compliance from './compliance.ts';
import drain from './drain.ts';
import guards from './guards.ts';
import oneLink from './one-link.ts';
import order from './order.ts';
import pin from './pin.ts';
import rope from './rope.ts';
import runningTotal from './running-total.ts';
import spring from './spring.ts';
import stiffness from './stiffness.ts';
import substeps from './substeps.ts';

export const figures = {
  rope,
  'one-link': oneLink,
  stiffness,
  pin,
  chain,
  order,
  guards,
  drain,
  compliance,
  spring,
  'running-total': runningTotal,
  substeps,
  cloth,
};
