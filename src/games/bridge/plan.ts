// What a click would do. The preview draws a plan and the click carries it out, so they can't differ.
import { roundTo } from '../../kit/index.ts';
import { nearestTwo } from '../../physics/geometry/nearest.ts';
import { distanceToSegment } from '../../physics/geometry/segment.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import { faultOf, withLinks, withoutLinks, type Design, type Link } from './design.ts';
import { GRID, REACH } from './levels.ts';

/** Over half a cell's diagonal, so that a joint that has sagged off the grid can still be picked. */
const PICK = 14.2;

export interface Plan {
  readonly at: Vec2;
  /** The joint that is under the cursor. */
  readonly joint?: number;
  /** The ends of the links that would be added or removed. */
  readonly lines: readonly (readonly Vec2[])[];
  readonly result?: Design;
  readonly fault?: string;
}

export function snap({ x, y }: Vec2, spacing = GRID): Vec2 {
  return vec(roundTo(x, spacing), roundTo(y, spacing));
}

/** With a joint `chosen`, one link from that; otherwise a joint on the nearest two. */
export function planToBuild(
  design: Design,
  places: readonly Vec2[],
  aim: Vec2,
  chosen: number | null,
): Plan {
  const cell = snap(aim);
  const joint = nearestTwo(cell, places, PICK).at(0);
  const at = joint === undefined ? cell : places[joint];
  if (joint !== undefined && (chosen ?? joint) === joint) return { at, joint, lines: [] };
  const others = chosen === null ? nearestTwo(at, places, REACH) : [chosen];
  if (others.length === 0) return { at, lines: [], fault: 'Out of reach' };
  const grown = joint === undefined ? { ...design, joints: [...design.joints, at] } : design;
  const result = withLinks(grown, [...places, at], joint ?? places.length, others);
  const fault = faultOf(result);
  const lines = others.map((other) => [places[other], at]);
  return { at, joint, lines, ...(fault ? { fault } : { result }) };
}

/** A joint goes with all its links. Away from any joint, the nearest link goes. */
export function planToRemove(design: Design, places: readonly Vec2[], at: Vec2): Plan {
  const joint = nearestTwo(at, places, 7).at(0);
  const gapTo = (link: Link): number => distanceToSegment(at, places[link.from], places[link.to]);
  const gone =
    joint === undefined
      ? design.links
          .filter((link) => gapTo(link) < PICK)
          .sort((a, b) => gapTo(a) - gapTo(b))
          .slice(0, 1)
      : design.links.filter(({ from, to }) => from === joint || to === joint);
  return {
    at,
    lines: gone.map(({ from, to }) => [places[from], places[to]]),
    result: gone.length > 0 ? withoutLinks(design, gone) : undefined,
  };
}
