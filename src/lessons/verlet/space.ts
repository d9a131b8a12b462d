// How the star, its sky and the paths about it are drawn.
import {
  circle,
  discs,
  group,
  mix,
  spot,
  trail,
  type Drawing,
  type Paint,
} from '../../kit/index.ts';
import { randomBetween } from '../../physics/math/random.ts';
import { length, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { STAR_RADIUS } from './orbits.ts';
import { remembered } from './remembered.ts';

const random = { seed: 12 };
const specks = Array.from({ length: 240 }, () => [
  randomBetween(random, -5, 5),
  randomBetween(random, -3, 3),
  randomBetween(random, 0.4, 1.2),
]);

export const sky = remembered((pixel: number): Drawing => {
  const data = specks.flatMap(([x, y, size]) => [x, y, size * pixel]);
  return discs(data, { role: 'muted', opacity: 0.35 });
});

/** It wears the colour of a force, since that is what it is here for. */
export function star(center = ZERO, radius = STAR_RADIUS): Drawing {
  const rings = Array.from({ length: 12 }, (_, ring) => ring / 12);
  return group({ term: 'star' }, [
    rings.map((out) =>
      circle(center, radius * (1.15 + 3 * out * out), {
        role: 'normal',
        width: 0,
        fill: 0.04 * (1.2 - out),
      }),
    ),
    rings.map((inward) =>
      circle(center, radius * (1 - 0.75 * inward), {
        role: mix('normal', 'shine', 1.1 * inward),
        width: 0,
        fill: 1,
      }),
    ),
  ]);
}

/** A planet at one step of its path, with a tail `tail` steps long. It rests where the path ends. */
export function comet(
  path: readonly Vec2[],
  step: number,
  tail: number,
  role: Paint,
  size = 4.5,
): Drawing {
  return [
    trail(thinned(path.slice(Math.max(0, step - tail), step + 1), 0.03), {
      role,
      width: size * 0.8,
      opacity: 0.9,
    }),
    spot(path[Math.min(step, path.length - 1)], { role, size: step < path.length ? size : 2 }),
  ];
}

/** Only the points that the eye needs: more of them near the star, where paths bend most. */
export function thinned(path: readonly Vec2[], gap = 0.06): Vec2[] {
  const kept: Vec2[] = [];
  let squaredGap = 0;
  for (let index = 0; index < path.length; index++) {
    const point = path[index];
    const last = kept[kept.length - 1] ?? point;
    const squared =
      (point.x - last.x) * (point.x - last.x) + (point.y - last.y) * (point.y - last.y);
    if (squared < squaredGap && index < path.length - 1) continue;
    kept.push(point);
    squaredGap = gap * gap * length(point);
  }
  return kept;
}
