import byHand from './by-hand.ts';
import freeTheBalloon from './free-the-balloon.ts';
import turnTheCorner from './turn-the-corner.ts';
import whichWay from './which-way.ts';
import writeReflect from './write-reflect.ts';

export const exercises = {
  'which-way': whichWay,
  'by-hand': byHand,
  'turn-the-corner': turnTheCorner,
  'write-reflect': writeReflect,
  'free-the-balloon': freeTheBalloon,
};
