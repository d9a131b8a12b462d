import juggle from '../../../games/juggle/index.ts';
import bankShot from './bank-shot.ts';
import normals from './normals.ts';
import pegHit from './peg-hit.ts';
import restitution from './restitution.ts';
import split from './split.ts';
import trapped from './trapped.ts';
import twoForms from './two-forms.ts';

export const figures = {
  'bank-shot': bankShot,
  split,
  'two-forms': twoForms,
  'peg-hit': pegHit,
  normals,
  trapped,
  restitution,
  juggle,
};
