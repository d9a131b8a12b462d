import aimedRally from './aimed-rally.ts';
import changes from './changes.ts';
import clipped from './clipped.ts';
import dullRally from './dull-rally.ts';
import fan from './fan.ts';
import hitPoint from './hit-point.ts';
import latePaddle from './late-paddle.ts';
import radians from './radians.ts';
import restOfStep from './rest-of-step.ts';
import risk from './risk.ts';
import sameSpeed from './same-speed.ts';

export const figures = {
  'dull-rally': dullRally,
  'hit-point': hitPoint,
  'same-speed': sameSpeed,
  fan,
  radians,
  clipped,
  'late-paddle': latePaddle,
  'rest-of-step': restOfStep,
  risk,
  'aimed-rally': aimedRally,
  changes,
};
