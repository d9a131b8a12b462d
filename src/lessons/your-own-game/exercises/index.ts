import canvasPixel from './canvas-pixel.ts';
import fastScreen from './fast-screen.ts';
import hiddenBug from './hidden-bug.ts';
import whereIsIt from './where-is-it.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'where-is-it': whereIsIt,
  'fast-screen': fastScreen,
  'hidden-bug': hiddenBug,
  'canvas-pixel': canvasPixel,
  'write-it': writeIt,
};
