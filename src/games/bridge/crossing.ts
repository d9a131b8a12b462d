// A design as a World, and the lorry's drive across it.
import { toPoints, type Impact } from '../../kit/index.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import { solveLink } from '../../physics/links/link.ts';
import { lerp } from '../../physics/math/scalar.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import type { Break } from '../../physics/world/state.ts';
import { BasicWorld } from '../../physics/world/basic-world.ts';
import { isRoad, type Design } from './design.ts';
import { LEVELS, REACH, RIVERBED, rocksOf, WATER } from './levels.ts';

export const DT = 1 / 60;
export const BREAKING_STRAIN = 0.02;
export const WHEEL = 6;
export const WHEELBASE = 26;
export const PARKED = [vec(-76, -WHEEL), vec(WHEELBASE - 76, -WHEEL)];
/** For a link of full reach. Between free joints, in ten substeps, that is a stiffness of 0.3. */
const COMPLIANCE = 1.3e-5;
const SPEED = 85;
const UP = vec(0, -1);

export interface Crossing {
  world: BasicWorld;
  step: number;
  /** Known by its joints, since a link's index shifts when others are removed. */
  firstBreak: (Break & { step: number }) | null;
  snaps: Impact[];
  splash: Impact | null;
}

export function placesIn(world: BasicWorld, kind: 'joints' | 'balls' = 'joints'): Vec2[] {
  return toPoints([...world.positions(kind)]);
}

export function worldOf(
  design: Design,
  places = design.joints,
  breakingStrain?: number,
): BasicWorld {
  const level = LEVELS[design.level];
  const outlines = rocksOf(level).flatMap(({ x, y, width }) => {
    const corners = toPoints([x, RIVERBED, x, y, x + width, y, x + width, RIVERBED]);
    return corners.slice(1).map((b, index) => ({ a: corners[index], b }));
  });
  return new BasicWorld({
    version: 1,
    gravity: vec(0, 700),
    damping: 0.7,
    substeps: 10,
    ballsCollide: false,
    segments: [...outlines, { a: vec(0, RIVERBED), b: vec(level.gap, RIVERBED) }],
    joints: places.map((position, index) => ({ position, pinned: index < level.anchors.length })),
    links: design.links.map((link) => ({
      ...link,
      // In proportion to length, so that every link breaks at the same force.
      compliance: (COMPLIANCE * link.length) / REACH,
      breakingStrain,
      solid: isRoad(design, link),
    })),
  });
}

export function startCrossing(design: Design, places = design.joints): Crossing {
  const world = worldOf(design, places, BREAKING_STRAIN);
  const mass = LEVELS[design.level].load / 2;
  for (const position of PARKED)
    world.add('balls', { position, radius: WHEEL, mass, restitution: 0 });
  return { world, step: 0, firstBreak: null, snaps: [], splash: null };
}

/** The lorry is two balls, held a wheelbase apart, each driven while it is near the road. */
function drive(world: BasicWorld): void {
  const [rear, front] = placesIn(world, 'balls');
  solveLink(rear, front, WHEELBASE).forEach((position, wheel) => {
    const { x, y } = world.get('balls', wheel).velocity;
    const velocity = vec(position.y < 15 ? lerp(x, SPEED, 0.1) : x, y);
    world.set('balls', wheel, { position, velocity });
  });
}

export function stepCrossing(crossing: Crossing): void {
  const { world } = crossing;
  drive(world);
  world.step(DT);
  const step = ++crossing.step;
  const impact = (at: Vec2): Impact => ({ at, normal: UP, time: step * DT });
  for (const broken of world.breaks) {
    const places = placesIn(world);
    crossing.firstBreak ??= { ...broken, step };
    crossing.snaps.push(impact(pointAlong(places[broken.from], places[broken.to], 0.5)));
  }
  const sunk = placesIn(world, 'balls').find(({ y }) => y > WATER);
  if (sunk) crossing.splash ??= impact(vec(sunk.x, WATER));
}

export function outcomeOf({ world, step, splash }: Crossing, gap: number): 'won' | 'lost' | null {
  if (splash) return step * DT > splash.time + 1 ? 'lost' : null;
  if (placesIn(world, 'balls').every(({ x }) => x > gap + 30)) return 'won';
  // Long enough to cross at full speed, and six seconds more.
  return step * DT > gap / SPEED + 6 ? 'lost' : null;
}
