// The road runs along y = 0, from the left bank at x = 0 to the right bank at x = gap.
import { toPoints, type Box } from '../../kit/index.ts';
import type { Vec2 } from '../../physics/math/vector.ts';

export const GRID = 20;
export const REACH = 60;
export const HIGHEST = -100;
export const WATER = 100;
export const RIVERBED = 136;
/** How far the world goes on past each bank. */
export const MARGIN = 120;

export interface Level {
  readonly name: string;
  readonly hint: string;
  readonly gap: number;
  readonly anchors: readonly Vec2[];
  /** Metres of link, at ten pixels to the metre. */
  readonly budget: number;
  /** The lorry's mass, where a joint's is 1. */
  readonly load: number;
  /** The lowest that a joint may be, if not just above the water. */
  readonly lowest?: number;
  /** The structure is simulated while it is being built. */
  readonly live?: boolean;
}

export const LEVELS: readonly Level[] = [
  {
    name: 'Brook',
    hint: 'Lay road on the dashes, prop it, then Test.',
    gap: 120,
    anchors: toPoints([0, 0, 120, 0, 0, 40, 120, 40]),
    budget: 36,
    load: 60,
  },
  {
    name: 'Two pegs',
    hint: 'Nothing to lean on. Think in triangles.',
    gap: 200,
    anchors: toPoints([0, 0, 200, 0]),
    budget: 90,
    load: 60,
  },
  {
    name: 'Stepping stone',
    hint: 'Two short spans beat one long one.',
    gap: 360,
    anchors: toPoints([0, 0, 360, 0, 0, 40, 360, 40, 180, 40]),
    budget: 140,
    load: 80,
  },
  {
    name: 'Gorge',
    hint: 'A heavy load. Push against the cliffs.',
    gap: 240,
    anchors: toPoints([0, 0, 240, 0, 0, 60, 240, 60]),
    budget: 130,
    load: 120,
  },
  {
    name: 'Towers',
    hint: 'Boats pass below, so hang the road.',
    gap: 280,
    anchors: toPoints([0, 0, 280, 0, 0, -80, 280, -80]),
    budget: 150,
    load: 90,
    lowest: 0,
  },
  {
    name: 'Estuary',
    hint: 'Go to the edge of the picture to scroll.',
    gap: 680,
    anchors: toPoints([0, 0, 680, 0, 0, 40, 680, 40, 180, 40, 500, 40]),
    budget: 280,
    load: 55,
  },
  {
    name: 'Free build',
    hint: 'No budget, and gravity never waits.',
    gap: 1000,
    anchors: toPoints([0, 0, 1000, 0, 0, 40, 1000, 40, 0, -80, 1000, -80, 340, 40, 660, 40]),
    budget: Infinity,
    load: 40,
    live: true,
  },
];

/** The two banks, and a pier under each anchor that stands in the river. */
export function rocksOf({ gap, anchors }: Level): Box[] {
  const rock = (x: number, y: number, width: number): Box => ({ x, y, width, height: 300 });
  const piers = anchors.filter(({ x }) => x > 0 && x < gap);
  return [rock(-600, 0, 600), rock(gap, 0, 600), ...piers.map(({ x, y }) => rock(x - 12, y, 24))];
}
