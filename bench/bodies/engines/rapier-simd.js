import RAPIER from '@dimforge/rapier2d-simd-compat';
import { adapt } from './rapier-build.js';

export { LADDER } from './rapier-build.js';
export const create = await adapt(RAPIER);
