import { jointAt } from '../../../games/bridge/draw-bridge.ts';
import { REACH } from '../../../games/bridge/levels.ts';
import {
  circle,
  count,
  defineFigure,
  dimension,
  labelAlong,
  line,
  num,
  point,
  polygon,
  spot,
  toPoints,
  wall,
} from '../../../kit/index.ts';
import { nearestTwo } from '../../../physics/geometry/nearest.ts';
import { distance, vec } from '../../../physics/math/vector.ts';

const JOINTS = toPoints([0, -20, 0, 25, 40, 0, 45, 40, 80, -5, 90, 35]);

export default defineFigure({
  title: 'Links to the nearest two joints',
  view: { x: -20, y: -64, width: 270, height: 134 },
  narrow: { x: -14, y: -72, width: 220, height: 160 },
  params: { p: point(126, 4, { label: 'Pointer $p$', role: 'ball' }) },
  cases: {
    crowded: { params: { p: vec(48, -34) } },
    one: { params: { p: vec(118, -38) } },
    none: { params: { p: vec(170, 10) } },
  },
  measure: ({ p }) => ({ found: nearestTwo(p, JOINTS, REACH).map((index) => JOINTS[index]) }),
  draw: ({ p, found }) => [
    wall(vec(0, -90), vec(0, 100), vec(-1, 0), 8, { role: 'muted' }),
    circle(p, REACH, { role: 'muted', width: 1.25, dash: 'dashed', fill: 0.06, term: 'reach' }),
    dimension(p, vec(p.x + REACH, p.y), { role: 'muted', width: 1.25, term: 'reach' }),
    labelAlong(vec(p.x + REACH, p.y), p, `reach ${REACH}`, { role: 'muted', term: 'reach' }),
    polygon([p, ...found], { role: 'measure', fill: 0.14, width: 0, term: 'preview' }),
    JOINTS.slice(2).map((_, index) =>
      polygon(JOINTS.slice(index, index + 3), { role: 'surface', fill: 0.07, width: 0 }),
    ),
    JOINTS.slice(2).map((joint, index) =>
      JOINTS.slice(index, index + 2).map((other) =>
        line(other, joint, { role: 'surface', width: 4 }),
      ),
    ),
    found.map((joint, rank) => [
      line(joint, p, { role: 'measure', width: 3.5, dash: 'dashed', term: 'preview' }),
      labelAlong(joint, p, num(distance(joint, p), 0), {
        role: 'measure',
        awayFrom: found[1 - rank],
      }),
    ]),
    JOINTS.map((joint, index) => jointAt(joint, index < 2, 2.6)),
    spot(p, { role: 'ball', term: 'p' }),
  ],
  describe: ({ found }) => `A click would add ${count(found.length, 'link')}.`,
});
