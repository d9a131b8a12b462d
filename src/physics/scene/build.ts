// Ropes, cloth and crowds, as joints, links and balls to put in a scene.
import type { Bounds } from '../collision/walls.ts';
import { pointAlong } from '../geometry/segment.ts';
import { nextRandom, randomBetween } from '../math/random.ts';
import { fromAngle } from '../math/trig.ts';
import { vec, type Vec2 } from '../math/vector.ts';
import type { SceneBall, SceneJoint, SceneLink } from './types.ts';

export interface Structure {
  joints: SceneJoint[];
  links: (SceneLink & { from: number; to: number })[];
}

type Material = Omit<SceneLink, 'from' | 'to'>;

/** A straight rope with its first joint pinned. */
export function ropeBetween(a: Vec2, b: Vec2, pieces: number, material: Material = {}): Structure {
  return {
    joints: Array.from({ length: pieces + 1 }, (_, index) => ({
      position: pointAlong(a, b, index / pieces),
      pinned: index === 0,
    })),
    links: Array.from({ length: pieces }, (_, from) => ({ from, to: from + 1, ...material })),
  };
}

/** A net of joints, row by row from `corner`, hung from every `pinEvery`th joint of its top. */
export function clothAt(
  corner: Vec2,
  columns: number,
  rows: number,
  spacing: number,
  material: Material = {},
  pinEvery = 1,
): Structure {
  const cloth: Structure = { joints: [], links: [] };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const to = cloth.joints.length;
      const pinned = row === 0 && (column % pinEvery === 0 || column === columns - 1);
      cloth.joints.push({
        position: vec(corner.x + column * spacing, corner.y + row * spacing),
        pinned,
      });
      if (column > 0) cloth.links.push({ from: to - 1, to, ...material });
      if (row > 0) cloth.links.push({ from: to - columns, to, ...material });
    }
  }
  return cloth;
}

/** Several structures as one, with their links renumbered. */
export function joinStructures(...parts: Structure[]): Structure {
  return parts.reduce((whole, { joints, links }) => {
    const first = whole.joints.length;
    const moved = links.map((link) => ({ ...link, from: link.from + first, to: link.to + first }));
    return { joints: [...whole.joints, ...joints], links: [...whole.links, ...moved] };
  });
}

/** Balls spread through a box, clear of each other if they fit, each going its own way. */
export function gasIn(
  { width, height }: Bounds,
  amount: number,
  radius: number,
  speed: number,
  seed = 1,
): SceneBall[] {
  const random = { seed };
  const columns = Math.ceil(Math.sqrt((amount * width) / height));
  const cell = vec(width / columns, height / Math.ceil(amount / columns));
  const within = (size: number): number =>
    size / 2 + Math.max(0, size / 2 - radius) * randomBetween(random, -1, 1);
  return Array.from({ length: amount }, (_, index) => ({
    position: vec(
      (index % columns) * cell.x + within(cell.x),
      Math.floor(index / columns) * cell.y + within(cell.y),
    ),
    velocity: fromAngle(nextRandom(random) * 2 * Math.PI, speed),
    radius,
  }));
}
