// The structure and the lorry, shared by the game and the lesson's figures.
import { strainStyle } from '../../kit/draw/world-shapes.ts';
import {
  capsule,
  circle,
  label,
  line,
  local,
  mix,
  peg,
  polygon,
  rectangle,
  sparks,
  toPoints,
  type Drawing,
} from '../../kit/index.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import { angleOf } from '../../physics/math/trig.ts';
import { subtract, vec, type Vec2 } from '../../physics/math/vector.ts';
import type { BasicWorld } from '../../physics/world/basic-world.ts';
import { BREAKING_STRAIN, DT, placesIn, WHEEL, WHEELBASE, type Crossing } from './crossing.ts';
import type { Design } from './design.ts';
import { LEVELS } from './levels.ts';
import { solid } from './scenery.ts';

export function jointAt(place: Vec2, pinned: boolean, radius = 3): Drawing {
  return pinned
    ? peg(place, 1.8 * radius, { term: 'pin' })
    : circle(place, radius, { fillRole: 'page', fill: 1, width: 1.5, term: 'joint' });
}

export function structure(
  world: BasicWorld,
  design: Design,
  fullStrain = BREAKING_STRAIN,
): Drawing {
  const places = placesIn(world);
  const { from, to, solid: road } = world.table('links').columns;
  const links = Array.from({ length: world.count('links') }, (_, link) => {
    const [a, b] = [places[from[link]], places[to[link]]];
    const strain = world.strain(link);
    // The root brings out light loads.
    const load = Math.sign(strain) * Math.sqrt(Math.abs(strain) / fullStrain);
    const term = load < 0 ? 'compression' : 'tension';
    return [
      road[link] > 0 && line(a, b, { role: mix('wood', 'page', 0.25), thickness: 7.5 }),
      line(a, b, { ...strainStyle(load, 3.2), term }),
    ];
  });
  return [
    links.map(([plank]) => plank),
    links.map(([, bar]) => bar),
    places.map((place, index) => jointAt(place, index < LEVELS[design.level].anchors.length)),
  ];
}

/** It carries a crate for every 20 of its mass. */
export function lorry([rear, front]: readonly Vec2[], load: number): Drawing {
  const crates = Array.from({ length: Math.round(load / 20) }, (_, index) =>
    rectangle(
      { x: -8 + (index % 3) * 9, y: -17 - Math.floor(index / 3) * 9, width: 8.5, height: 8.5 },
      { role: mix('wood', 'shadow', 0.45), fillRole: 'wood', fill: 1, width: 1, corner: 1 },
    ),
  );
  const body = [
    crates,
    polygon(toPoints([-9, -8, 20, -8, 20, -22, 30, -22, 35, -13, 37, -11, 37, -2, -9, -2]), {
      role: 'ball',
      fill: 1,
    }),
    polygon(toPoints([23, -20, 29, -20, 33, -13, 23, -13]), solid('sky')),
    [0, WHEELBASE].map((x) => [
      circle(vec(x, 0), WHEEL, solid('ink')),
      circle(vec(x, 0), 2.4, solid('page')),
    ]),
  ];
  return local(rear, 1, body, angleOf(subtract(front, rear)));
}

export function traffic(crossing: Crossing, load: number, calm: boolean): Drawing {
  const { world, step, snaps, splash } = crossing;
  return [
    lorry(placesIn(world, 'balls'), load),
    !calm && [
      snaps.map((snap) => sparks(snap, step * DT, 30, { role: 'velocity', spread: 3 })),
      splash && sparks(splash, step * DT, 60, { role: 'water', spread: 0.7, amount: 20 }),
    ],
  ];
}

export const mannerOf = (strain: number): string => (strain < 0 ? 'squeezed' : 'stretched');

/** Rings the link that goes first. Once it has gone, rings the place where it was built. */
export function firstBreakMark(
  { firstBreak }: Pick<Crossing, 'firstBreak'>,
  design: Design,
  crossing: Crossing | null,
): Drawing {
  if (!firstBreak) return null;
  const places = crossing && !crossing.firstBreak ? placesIn(crossing.world) : design.joints;
  const [a, b] = [places[firstBreak.from], places[firstBreak.to]];
  const look = { role: 'ball', term: 'first' } as const;
  const low = a.y + b.y >= 0;
  return [
    capsule(a, b, 7, { ...look, dash: 'dashed', fill: 0.1 }),
    label(
      vec(pointAlong(a, b, 0.5).x, low ? Math.max(a.y, b.y) + 8 : Math.min(a.y, b.y) - 8),
      `first to go: ${mannerOf(firstBreak.strain)}`,
      { ...look, bold: true, readout: true, side: low ? 'below' : 'above' },
    ),
  ];
}
