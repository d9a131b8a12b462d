import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'ball-stuck-in-wall': {
    symptom: 'The ball gets stuck in the wall',
    also: [
      'ball sticks to the edge of the screen or canvas',
      'ball slides along the ceiling',
      'ball sinks into the floor',
    ],
    group: 'sticks',
    cause:
      'Your code flips the velocity whenever the ball is past the wall, and leaves the ball where it is. If it is still past the wall a frame later, it is flipped again and never gets out.',
    figure: 'stuck',
    fixed: { rule: 'checked' },
    remedy: 'Put the ball back inside, and reverse it only if it was heading into the wall.',
    code: { symbol: 'foldAtWall bounceOffWalls', mark: 'approaching' },
  },
  'ball-leaves-the-screen': {
    symptom: 'A very fast ball leaves the screen',
    also: [
      'ball escapes the box',
      'ball goes out of bounds after lag',
      'ball flies off the canvas',
    ],
    group: 'passes',
    cause:
      'One step is long enough to hold two bounces, and your code makes only one. Bouncing the ball out of one wall throws it beyond the opposite wall.',
    figure: 'long-step',
    fixed: { fix: true },
    remedy: 'Keep bouncing until the ball is between the walls.',
    code: { symbol: 'foldBetween bounceOffWalls', mark: 'for (' },
  },
  'ball-gains-height': {
    symptom: 'The ball bounces higher every time',
    also: [
      'bouncing ball gains height',
      'ball gains energy with gravity',
      'each bounce is bigger than the last',
    ],
    group: 'drifts',
    cause:
      'The ball sinks into the floor during a step, and gravity goes on speeding it up. Your code then lifts it out and lets it keep that speed, so it gains energy at every bounce.',
    figure: 'gravity',
    fixed: { fix: true },
    remedy:
      'Never lift the ball for free. Find the instant at which it lands, turn it round then, and let it fly for the rest of the step.',
    code: { symbol: 'fallAndBounce' },
  },
  'game-runs-faster-on-another-screen': {
    symptom: 'The game runs faster on another screen',
    also: [
      'game is too fast on a 144 Hz or 120 Hz monitor',
      'speed depends on the frame rate or FPS',
      'game is slower on another computer',
      'requestAnimationFrame runs too fast',
    ],
    group: 'drifts',
    cause:
      'Your game takes one step for every frame that is drawn. A 144 Hz screen draws 2.4 times as many frames as a 60 Hz screen, so everything moves 2.4 times as fast.',
    figure: 'screens',
    fixed: { fix: true },
    remedy: 'Use a fixed timestep: add up the real time, and take as many equal steps as fit.',
    code: { symbol: 'takeFixedSteps', mark: 'while' },
  },
};
