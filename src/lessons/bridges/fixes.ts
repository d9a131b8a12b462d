import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'structure-collapses': {
    symptom: 'A box made of links folds flat',
    also: ['bridge collapses under its own weight', 'soft body square caves in'],
    group: 'breaks',
    cause:
      'A link keeps its length, but its joints turn freely. A square can lean into a flat diamond without changing the length of any side.',
    figure: 'fold',
    fixed: { brace: true },
    remedy:
      'Add a diagonal link, as long as the distance between its corners, and solve it like the rest.',
    code: { symbol: 'solveLink' },
  },
  'smoothing-depends-on-frame-rate': {
    symptom: 'Smooth following is faster at a high frame rate',
    also: [
      'camera lerp depends on FPS',
      'frame rate independent lerp with delta time',
      'easing or damping differs between computers',
    ],
    group: 'drifts',
    cause:
      'Your code closes the same fraction of the gap in every frame. A faster screen has more frames in a second, so the gap closes sooner.',
    figure: 'frame-rates',
    fixed: { timed: true },
    remedy: 'Work out the fraction from the time that the frame took.',
    code: { symbol: 'easingShare easeTowards' },
  },
};
