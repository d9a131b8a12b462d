import {
  arrow,
  balloon,
  band,
  defineFigure,
  grid,
  group,
  label,
  line,
  num,
  pair,
  peg,
  percent,
  point,
  polyline,
  range,
  spot,
} from '../../../kit/index.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { clamp, lerp } from '../../../physics/math/scalar.ts';
import { add, subtract, vec } from '../../../physics/math/vector.ts';
import { balloonParam, BOARD, ON_GRID, pegParam } from '../../shared/pegboard.ts';

const LIST = vec(4.7, 4.6);

export default defineFigure({
  title: 'The picture and its numbers',
  ...BOARD,
  typed: true,
  params: {
    p: balloonParam(vec(2, 3)),
    v: point(4, 1, {
      label: 'Velocity $v$',
      role: 'velocity',
      term: 'v',
      within: { x: -4, y: -4, width: 8, height: 8 },
      ...ON_GRID,
    }),
    a: pegParam('a', vec(2, 7)),
    b: pegParam('b', vec(9, 6)),
    fade: range(0.1, { label: 'Fade', min: 0, max: 1, step: 0.01, format: percent }),
  },
  handles: {
    p: { reach: () => 1 },
    v: { at: ({ p, v }) => add(p, v), from: (to, { p }) => subtract(to, p) },
  },
  cases: { bare: { params: { fade: 1 } }, picture: { params: { fade: 0 } } },
  draw({ p, v, a, b, fade }, { pixel, narrow }) {
    const progress = (from: number, to: number): number => clamp((fade - from) / (to - from), 0, 1);
    const listed = progress(0.55, 0.95);
    const rows = [
      { name: 'position', value: p, at: add(p, vec(0.3, -1.35)), role: 'ball', term: 'p' },
      {
        name: 'velocity',
        value: v,
        at: add(add(p, v), vec(0.4, 0.4)),
        role: 'velocity',
        term: 'v',
      },
      { name: 'peg a', value: a, at: add(a, vec(0, 0.8)), role: 'surface', term: 'a' },
      { name: 'peg b', value: b, at: add(b, vec(-0.7, 0.9)), role: 'surface', term: 'b' },
    ] as const;
    const [corner, tip] = [vec(p.x + v.x, p.y), add(p, v)];
    const guide = { width: 1.25, dash: 'dashed' } as const;
    const note = { role: 'velocity', term: 'v', size: 13 } as const;
    const size = lerp(15, narrow ? 18 : 24, listed);
    return [
      listed < 1 &&
        group({ opacity: 1 - listed }, [
          grid(1, { axes: listed < 0.3 }),
          polyline([vec(p.x, 0), p, vec(0, p.y)], { ...guide, role: 'ball', term: 'p' }),
          line(a, b, { role: 'surface', width: 1.5, term: 'band' }),
          [a, b].map((end) => spot(end, { role: 'surface', size: 4 })),
          group({ opacity: 1 - progress(0.1, 0.5) }, [
            band(a, b, { term: 'band', width: 5 }),
            peg(a, 0.2, { term: 'a' }),
            peg(b, 0.2, { term: 'b' }),
            balloon(p, 1, { term: 'p', sway: 0.3 }),
          ]),
          polyline([p, corner, tip], { ...guide, role: 'velocity', term: 'v' }),
          listed === 0 && [
            Math.abs(v.x) >= 3 &&
              label(pointAlong(p, corner, 0.65), `${num(v.x)} right`, {
                ...note,
                side: v.y < 0 ? 'below' : 'above',
              }),
            Math.abs(v.y) >= 1 &&
              label(pointAlong(corner, tip, 0.2), `${num(v.y)} down`, {
                ...note,
                side: v.x < 0 ? 'left' : 'right',
              }),
          ],
          arrow(p, tip, { role: 'velocity', term: 'v' }),
          spot(p, { size: 4, term: 'p' }),
        ]),
      rows.map(({ name, value, at, role, term }, index) => {
        const slot = add(LIST, vec(0, (index - 1.5) * (narrow ? 27 : 36) * pixel));
        return [
          label(pointAlong(at, slot, listed), pair(value), {
            role,
            term,
            side: 'right',
            gap: 4,
            size,
            bold: true,
          }),
          listed === 1 && label(slot, name, { role: 'muted', side: 'left', gap: 12, size }),
        ];
      }),
    ];
  },
  describe: ({ p, v, a, b }) =>
    `The balloon is at ${pair(p)} with velocity ${pair(v)}. The band runs from a peg at ${pair(a)} to a peg at ${pair(b)}.`,
});
