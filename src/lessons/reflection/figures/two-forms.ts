import {
  arrow,
  choice,
  defineFigure,
  grid,
  group,
  label,
  line,
  pair,
  point,
  spot,
} from '../../../kit/index.ts';
import { partAlong, reflectAlong } from '../../../physics/collision/reflect-along.ts';
import { reflect } from '../../../physics/collision/reflect.ts';
import { pointAlong } from '../../../physics/geometry/segment.ts';
import { add, perpendicular, scale, ZERO } from '../../../physics/math/vector.ts';
import { ON_GRID } from '../../shared/pegboard.ts';
import { directionAt, namedArrow, tiltParam } from '../bounce-diagram.ts';
import { V } from '../numbers.ts';

export default defineFigure({
  title: 'Two routes to the same bounce',
  view: { x: -6.8, y: -4.9, width: 18.6, height: 10.2 },
  narrow: { x: -3.2, y: -5, width: 11.8, height: 10.6 },
  params: {
    v: point(V.x, V.y, {
      label: 'Velocity $v$',
      role: 'velocity',
      term: 'v',
      within: { x: 1.5, y: -4, width: 2, height: 2 },
      ...ON_GRID,
    }),
    route: choice('both', {
      label: 'Route',
      options: { direction: 'By $u$', normal: 'By $n$', both: 'Both' },
    }),
    tilt: tiltParam(0, 12),
  },
  cases: {
    direction: { params: { route: 'direction' } },
    normal: { params: { route: 'normal' } },
    worked: { params: { v: V, tilt: 0, route: 'both' } },
  },
  measure({ v, tilt }) {
    const r = directionAt(tilt);
    const n = perpendicular(r);
    return { r, n, byDirection: reflectAlong(v, r), byNormal: reflect(v, n) };
  },
  draw({ v, r, n, route, byDirection, byNormal }) {
    const middle = partAlong(v, r);
    const [far, post] = [scale(middle, 2), scale(r, -2.2)];
    const whole = { role: 'velocity', width: 3.5, size: 16, awayFrom: middle } as const;
    return [
      grid(1),
      line(scale(r, -14), scale(r, 14), { role: 'surface', width: 7, opacity: 0.14, term: 'band' }),
      arrow(post, add(post, r), { role: 'surface', term: 'u' }),
      label(pointAlong(post, add(post, r), 0.5), '$u$', { role: 'surface', term: 'u', size: 16 }),
      namedArrow(post, add(post, n), '$n$', {
        role: 'normal',
        term: 'n',
        size: 16,
        awayFrom: ZERO,
      }),
      route !== 'normal' &&
        group({ term: 'first' }, [
          arrow(ZERO, far, { role: 'surface' }),
          label(scale(far, 0.7), '$2(u·v)u$', { role: 'surface', side: scale(n, -1) }),
          namedArrow(far, byDirection, '$−v$', { role: 'velocity', width: 2, awayFrom: middle }),
        ]),
      route !== 'direction' &&
        group({ term: 'second' }, [
          arrow(v, byNormal, { role: 'normal' }),
          label(pointAlong(v, byNormal, 0.2), '$−2(n·v)n$', { role: 'normal', side: r }),
        ]),
      namedArrow(ZERO, v, '$v$', { ...whole, term: 'v' }),
      namedArrow(ZERO, byNormal, '$v^′$', { ...whole, term: 'after' }),
      spot(ZERO, { role: 'ball', term: 'p' }),
    ];
  },
  readouts: ({ byDirection, byNormal }) => [
    { label: '$v^′$ by $u$', value: pair(byDirection), role: 'surface', term: 'first' },
    { label: '$v^′$ by $n$', value: pair(byNormal), role: 'normal', term: 'second' },
  ],
  describe: ({ v, byDirection, byNormal }) =>
    `The velocity ${pair(v)} bounces to ${pair(byDirection)} by the band’s direction, and to ${pair(byNormal)} by its normal.`,
});
