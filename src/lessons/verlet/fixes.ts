import type { Fixes } from '../../teaching/fix.ts';

export const fixes: Fixes = {
  'orbit-spirals-outwards': {
    symptom: 'The orbit spirals outwards',
    also: [
      'planet flies away',
      'spring gains energy and explodes',
      'Euler integration is unstable',
    ],
    group: 'drifts',
    cause:
      'Euler’s method moves the body with the velocity that it had before the force acted. Each step goes straight along the tangent, and so ends a little farther out.',
    figure: 'methods',
    bug: { params: { method: 'euler', steps: 300 } },
    fixed: { method: 'semi' },
    remedy: 'Update the velocity first, and then move with the new velocity.',
    code: { symbol: 'semiImplicitEulerStep' },
  },
  'verlet-throw-falls-short': {
    symptom: 'A Verlet throw falls short',
    also: ['Verlet initial velocity is wrong', 'projectile misses its parabola'],
    group: 'drifts',
    cause:
      'Verlet needs the position one step before the start, and you found it from the velocity alone. Leaving out gravity gives the throw a small extra push downwards, which it keeps.',
    figure: 'throw',
    fixed: { careful: true },
    remedy: 'Allow for the acceleration when you step back.',
    code: { symbol: 'verletStart verletStep' },
  },
  'verlet-speed-jumps': {
    symptom: 'Verlet objects change speed when the frame rate does',
    also: ['Verlet with a variable timestep', 'objects jump after a slow frame'],
    group: 'drifts',
    cause:
      'Verlet repeats the last move, and assumes that it took as long as this one will. When the step changes, the same distance is covered in a different time.',
    figure: 'step-change',
    fixed: { repaired: true },
    remedy:
      'Keep the step fixed. If it must change, find the previous position again, as at the start.',
    code: { symbol: 'takeFixedSteps verletStart' },
  },
};
