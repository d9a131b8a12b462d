// A row of the game's CSV. The lorry's columns are empty while the bridge is being built.
import { DT, placesIn } from './crossing.ts';
import { costOf } from './design.ts';
import type { State } from './state.ts';

const UNITS_A_METRE = 10;

export function recordOf({ design, crossing, world }: State): Record<string, number> {
  const shown = crossing?.world ?? world;
  const strains = Array.from({ length: shown.count('links') }, (_, link) => shown.strain(link));
  const wheel = crossing ? placesIn(shown, 'balls')[1] : { x: NaN, y: NaN };
  return {
    level: design.level + 1,
    'links built': design.links.length,
    'length used (m)': costOf(design),
    'greatest stretch (%)': 100 * Math.max(0, ...strains),
    'greatest squeeze (%)': 100 * Math.abs(Math.min(0, ...strains)),
    'time into the test (s)': crossing ? crossing.step * DT : NaN,
    'front wheel x (m)': wheel.x / UNITS_A_METRE,
    'front wheel y (m)': wheel.y / UNITS_A_METRE,
  };
}
