// One link, before and after it is put right.
import {
  arrow,
  ball,
  circle,
  grid,
  label,
  labelAlong,
  line,
  num,
  pair,
  peg,
  point,
  type Drawing,
} from '../../kit/index.ts';
import {
  distance,
  normalize,
  perpendicular,
  scale,
  subtract,
  vec,
  type Vec2,
} from '../../physics/math/vector.ts';
import { LENGTH } from './examples.ts';

export const LINK_BOARD = {
  view: { x: -5, y: -1.1, width: 13, height: 6.2 },
  narrow: { x: -2.2, y: -1.2, width: 7.4, height: 6.4 },
};

export function jointParam(index: 1 | 2, { x, y }: Vec2): ReturnType<typeof point> {
  return point(x, y, {
    label: `Joint $x_${index}$`,
    role: 'ball',
    term: `x${index}`,
    step: 0.1,
    magnet: 1,
    keyStep: 0.5,
  });
}

/** `sizes` are the joints' radii, and 0 draws a pin. */
export function linkDiagram(before: Vec2[], after: Vec2[], sizes = [0.14, 0.14]): Drawing {
  const along = normalize(subtract(before[1], before[0]), vec(1, 0));
  const side = perpendicular(along);
  return [
    grid(1),
    line(before[0], before[1], { role: 'muted', width: 1.5, dash: 'dashed', term: 'gap' }),
    line(after[0], after[1], { role: 'surface', width: 7, term: 'link' }),
    labelAlong(after[0], after[1], `$L = ${num(LENGTH)}$`, {
      role: 'surface',
      term: 'link',
      gap: 12,
      size: 16,
    }),
    before.map((from, end) => {
      const [to, term, size] = [after[end], `x${end + 1}`, sizes[end]];
      return [
        size > 0
          ? [
              circle(from, size, { role: 'ball', fill: 0.15, width: 1.25, term }),
              ball(to, size, { term }),
            ]
          : peg(from, 0.2, { term: 'pin' }),
        distance(from, to) > 0.05 && arrow(from, to, { role: 'normal', term: 'move' }),
        label(from, `$x_${end + 1}$`, { role: 'ball', term, side, gap: 18, size: 17 }),
        label(to, pair(to), { side: scale(side, -1), gap: 20, readout: true }),
      ];
    }),
  ];
}
