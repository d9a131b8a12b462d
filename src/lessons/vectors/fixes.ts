import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'position-turns-into-nan': {
    symptom: 'The position turns into NaN',
    also: [
      'ball disappears or vanishes',
      'velocity becomes NaN',
      'normalize a zero vector',
      'ZeroDivisionError, or division by zero',
    ],
    group: 'breaks',
    cause:
      'Normalising divides a vector by its length, and for the zero vector that is 0 ÷ 0. JavaScript answers NaN, “not a number”, which spreads to every value that is worked out from it.',
    figure: 'unit',
    bug: { params: { a: { x: 0, y: 0 } } },
    fixed: { guarded: true },
    remedy: 'Check for a length of zero before you divide.',
    code: { symbol: 'normalize', mark: '=== 0' },
  },
};
