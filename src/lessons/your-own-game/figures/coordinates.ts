import {
  arrow,
  ball,
  defineFigure,
  label,
  paddle,
  pair,
  point,
  polyline,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { CANVAS } from '../scene.ts';

const [WIDTH, HEIGHT, RADIUS] = [200, 60, 40];
const GUIDE = { width: 1.25, dash: 'dotted' } as const;
const ON_CANVAS = { within: CANVAS, step: 10, keyStep: 10 };

export default defineFigure({
  title: 'Places on a canvas',
  view: { x: -350, y: -70, width: 1340, height: 620 },
  narrow: { x: -70, y: -90, width: 780, height: 650 },
  params: {
    corner: point(360, 340, { label: 'The rectangle’s corner', role: 'surface', ...ON_CANVAS }),
    center: point(180, 160, { label: 'The circle’s centre', role: 'ball', ...ON_CANVAS }),
  },
  cases: { same: { params: { corner: vec(320, 240), center: vec(320, 240) } } },
  draw: ({ corner, center }) => [
    rectangle(CANVAS, { role: 'muted', fillRole: 'page', fill: 1, width: 1.25 }),
    arrow(vec(0, 0), vec(130, 0), { term: 'origin' }),
    arrow(vec(0, 0), vec(0, 110), { term: 'origin' }),
    spot(vec(0, 0), { size: 4, term: 'origin' }),
    label(vec(0, 0), '(0, 0)', { term: 'origin' }),
    label(vec(125, 0), '$x$'),
    label(vec(0, 100), '$y$', { side: 'left' }),
    label(vec(600, CANVAS.height), '(640, 480)', { role: 'muted', side: 'below' }),
    polyline([vec(corner.x, 0), corner, vec(0, corner.y)], { ...GUIDE, role: 'surface' }),
    polyline([vec(center.x, 0), center, vec(0, center.y)], { ...GUIDE, role: 'ball' }),
    paddle({ ...corner, width: WIDTH, height: HEIGHT }, { glass: true, term: 'rectangle' }),
    ball(center, RADIUS, { glass: true, term: 'circle' }),
    spot(corner, { role: 'surface' }),
    spot(center, { role: 'ball' }),
  ],
  readouts: ({ corner, center }) => [
    { label: 'corner', value: pair(corner), role: 'surface', term: 'rectangle' },
    { label: 'centre', value: pair(center), role: 'ball', term: 'circle' },
  ],
  describe: ({ corner, center }) =>
    `The rectangle has its top left corner at ${pair(corner)}, and the circle has its centre at ${pair(center)}.`,
});
