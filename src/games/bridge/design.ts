// What the player has built, and the rules that it must keep. A design is never changed in place.
import { pointAlong } from '../../physics/geometry/segment.ts';
import { distance, type Vec2 } from '../../physics/math/vector.ts';
import { HIGHEST, LEVELS, MARGIN, REACH, rocksOf, WATER } from './levels.ts';

const MOST_JOINTS = 100;
const MOST_LINKS = 200;
const SHORTEST_LINK = 10;

export interface Link {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

export interface Design {
  readonly level: number;
  /** Where each joint was placed. The level's anchors come first. */
  readonly joints: readonly Vec2[];
  readonly links: readonly Link[];
}

export function emptyDesign(level: number): Design {
  return { level, joints: LEVELS[level].anchors, links: [] };
}

export function costOf({ links }: Design): number {
  return links.reduce((sum, { length }) => sum + Math.round(length / 10), 0);
}

/** Only road carries the lorry. It drives past every other link. */
export function isRoad({ joints }: Design, { from, to }: Pick<Link, 'from' | 'to'>): boolean {
  return joints[from].y === 0 && joints[to].y === 0;
}

/** The first rule that a design breaks, in words for the player, or '' for none. */
export function faultOf(design: Design): string {
  const { joints, links } = design;
  const level = LEVELS[design.level];
  const rocks = rocksOf(level);
  const inRock = ({ x, y }: Vec2, skin: number): boolean =>
    rocks.some((rock) => x > rock.x - skin && x < rock.x + rock.width + skin && y > rock.y - skin);
  if (joints.length > MOST_JOINTS || links.length > MOST_LINKS) return 'No more parts';
  for (const joint of joints.slice(level.anchors.length)) {
    if (inRock(joint, 1)) return 'Solid rock';
    if (joint.y > (level.lowest ?? WATER - 1)) return 'Too low';
    if (joint.y < HIGHEST || joint.x < -MARGIN || joint.x > level.gap + MARGIN)
      return 'Too far out';
  }
  const pairs = new Set<number>();
  for (const { from, to, length } of links) {
    const pair = Math.min(from, to) * MOST_JOINTS + Math.max(from, to);
    if (pairs.has(pair)) return 'Already linked';
    pairs.add(pair);
    if (length > REACH) return 'Out of reach';
    if (from === to || length < SHORTEST_LINK) return 'Too close';
    if (!level.live && inRock(pointAlong(joints[from], joints[to], 0.5), 0)) return 'Solid rock';
  }
  return costOf(design) > level.budget ? 'Over budget' : '';
}

/** Links joint `to` with each of `others`, at the lengths that they have among `places`. */
export function withLinks(
  design: Design,
  places: readonly Vec2[],
  to: number,
  others: readonly number[],
): Design {
  const added = others.map((from) => {
    const length = distance(places[from], places[to]);
    // A live design has to store its lengths, and does so in tenths.
    return { from, to, length: LEVELS[design.level].live ? Math.round(length * 10) / 10 : length };
  });
  return { ...design, links: [...design.links, ...added] };
}

/** Takes links away, and with them any joint that is left with none. */
export function withoutLinks(design: Design, gone: readonly Link[]): Design {
  const links = design.links.filter((link) => !gone.includes(link));
  const kept = [...design.joints.keys()].filter(
    (joint) =>
      joint < LEVELS[design.level].anchors.length ||
      links.some(({ from, to }) => from === joint || to === joint),
  );
  return {
    level: design.level,
    joints: kept.map((joint) => design.joints[joint]),
    links: links.map((link) => ({
      ...link,
      from: kept.indexOf(link.from),
      to: kept.indexOf(link.to),
    })),
  };
}
