import dangerZone from './danger-zone.ts';
import daylight from './daylight.ts';
import levelShot from './level-shot.ts';
import offTheCorner from './off-the-corner.ts';
import writeIt from './write-it.ts';

export const exercises = {
  'write-it': writeIt,
  daylight,
  'off-the-corner': offTheCorner,
  'danger-zone': dangerZone,
  'level-shot': levelShot,
};
