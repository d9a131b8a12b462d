import { choice, range, toggle, type Values } from '../../kit/index.ts';
import { KINDS } from './court.ts';

export const SETTINGS = {
  players: choice('one', { label: 'Players', options: { none: 'None', one: 'One', two: 'Two' } }),
  strength: choice('gentle', {
    label: 'Computer',
    options: { gentle: 'Gentle', keen: 'Keen', fierce: 'Fierce' },
  }),
  first: choice('curved', { label: 'Paddle 1', role: 'surface', options: KINDS }),
  second: choice('curved', { label: 'Paddle 2', role: 'surface', options: KINDS }),
  quicken: toggle(true, { label: 'Speed up', role: 'velocity', effect: 'live' }),
  maxAngle: range(45, {
    label: 'Maximum angle',
    role: 'velocity',
    min: 10,
    max: 75,
    step: 1,
    unit: '°',
    effect: 'live',
  }),
  arcRadius: range(120, { label: 'Arc radius $R$', role: 'surface', min: 50, max: 300, step: 5 }),
  limit: toggle(true, { label: 'Limit steepness', role: 'velocity', effect: 'live' }),
};

export type Settings = Values<typeof SETTINGS>;
export type Rules = Pick<Settings, 'maxAngle' | 'limit' | 'quicken'>;
