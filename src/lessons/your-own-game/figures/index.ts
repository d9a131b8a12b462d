import brick from './brick.ts';
import coordinates from './coordinates.ts';
import framesAndSteps from './frames-and-steps.ts';
import heldKey from './held-key.ts';
import pagePixels from './page-pixels.ts';

export const figures = {
  coordinates,
  'frames-and-steps': framesAndSteps,
  'held-key': heldKey,
  'page-pixels': pagePixels,
  brick,
};
