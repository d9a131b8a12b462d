import anySpeed from './any-speed.ts';
import flatSide from './flat-side.ts';
import morph from './morph.ts';
import odds from './odds.ts';
import openEnds from './open-ends.ts';
import restOfStep from './rest-of-step.ts';
import roundEnd from './round-end.ts';
import slip from './slip.ts';
import substeps from './substeps.ts';

export const figures = {
  slip,
  odds,
  substeps,
  morph,
  'flat-side': flatSide,
  'open-ends': openEnds,
  'round-end': roundEnd,
  'rest-of-step': restOfStep,
  'any-speed': anySpeed,
};
