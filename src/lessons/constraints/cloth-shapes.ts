// A net of links painted as cloth: a face for each cell, gathered by shade.
import { mix, quads, strokes, type Drawing, type Paint } from '../../kit/index.ts';
import { pointAlong } from '../../physics/geometry/segment.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { cross, distance, subtract } from '../../physics/math/vector.ts';
import type { BasicWorld } from '../../physics/world/basic-world.ts';
import { jointAt } from './hand.ts';

/** Shades on each side of the plain colour. */
const SHADES = 7;
/** Faces are drawn a little large, so that no seams show between them. */
const OVERLAP = 1.09;
const RIGHT = 1;
const DOWN = 2;

function paintOf(shade: number): Paint {
  return mix('surface', shade < 0 ? 'shadow' : 'shine', (0.62 * Math.abs(shade)) / SHADES);
}

/** The links that each joint still has to its right and below it. */
function intactLinks(world: BasicWorld): Uint8Array {
  const links = world.table('links');
  const intact = new Uint8Array(world.count('joints'));
  const { from, to } = links.columns;
  for (let link = 0; link < links.count; link++)
    intact[from[link]] |= to[link] === from[link] + 1 ? RIGHT : DOWN;
  return intact;
}

export function clothShapes(world: BasicWorld, columns: number, spacing: number): Drawing {
  const intact = intactLinks(world);
  const points = Array.from(intact, (_, joint) => jointAt(world, joint));
  const batches = Array.from({ length: 2 * SHADES + 1 }, (): number[] => []);
  const threads: number[] = [];
  for (let joint = 0; joint < points.length - columns; joint++) {
    const [column, row] = [joint % columns, Math.floor(joint / columns)];
    if (column === columns - 1) continue;
    const cell = [joint, joint + 1, joint + columns + 1, joint + columns].map((at) => points[at]);
    const sides = [
      intact[joint] & RIGHT,
      intact[joint + 1] & DOWN,
      intact[joint + columns] & RIGHT,
      intact[joint] & DOWN,
    ];
    let face = cell;
    if (sides.includes(0)) {
      // A torn cell keeps a corner whose two sides are whole, and the rest is loose thread.
      sides.forEach((whole, side) => {
        const [a, b] = [cell[side], cell[(side + 1) % 4]];
        if (whole) threads.push(a.x, a.y, b.x, b.y);
      });
      const first = sides.findIndex((whole, side) => whole && sides[(side + 1) % 4]);
      if (first < 0) continue;
      face = [0, 1, 2, 2].map((step) => cell[(first + step) % 4]);
    }
    const area =
      cross(subtract(face[2], face[0]), subtract(face[3], face[1])) / (face === cell ? 2 : 1);
    // A face that has lost area is turned from the light, and a stretched one wears pale.
    const open = Math.abs(area) / (spacing * spacing);
    const slope = (cell[1].y - cell[0].y) / (distance(cell[0], cell[1]) || 1);
    const check = Number(column % 4 > 1) + Number(row % 4 > 1);
    const shade = Math.round(clamp(6.3 * (open - 1) + 2.5 * slope + 2 * check, -SHADES, SHADES));

    // Faces that wind opposite ways would cancel where they overlap.
    const middle = pointAlong(face[0], face[2], 0.5);
    for (const corner of area < 0 ? face.reverse() : face) {
      const { x, y } = pointAlong(middle, corner, OVERLAP);
      batches[shade + SHADES].push(x, y);
    }
  }
  return [
    strokes(threads, { role: 'surface', width: 1.25 }),
    batches.map((corners, index) =>
      quads(corners, { role: paintOf(index - SHADES), term: 'cloth' }),
    ),
  ];
}
