import {
  choice,
  defineFigure,
  dimension,
  label,
  line,
  num,
  paddle,
  point,
  range,
  rectangle,
  spot,
} from '../../../kit/index.ts';
import { vec } from '../../../physics/math/vector.ts';
import { CANVAS } from '../scene.ts';

const PAGE = { x: 0, y: 0, width: 900, height: 620 };
const [LEFT, TOP] = [160, 70];

export default defineFigure({
  title: 'Page pixels and canvas pixels',
  view: { x: -250, y: -24, width: 1400, height: 668 },
  narrow: { x: -24, y: -24, width: 948, height: 668 },
  params: {
    press: point(260, 170, {
      label: 'The pointer',
      role: 'ball',
      within: { x: LEFT, y: 90, width: 480, height: 160 },
      step: 5,
      keyStep: 10,
    }),
    shown: range(480, { label: 'Shown width', min: 320, max: 700, step: 20, unit: 'px' }),
    rule: choice<'raw' | 'shifted' | 'scaled'>('raw', {
      label: 'Page $x$',
      options: { raw: 'As it is', shifted: 'Subtract', scaled: 'Subtract and scale' },
    }),
  },
  cases: {
    shifted: { params: { rule: 'shifted', shown: 320, press: vec(400, 170) } },
    fixed: { params: { rule: 'scaled', shown: 320, press: vec(260, 170) } },
  },
  measure({ press, shown, rule }) {
    const inside = press.x - LEFT;
    const x = { raw: press.x, shifted: inside, scaled: (inside * CANVAS.width) / shown }[rule];
    return { x, miss: Math.round(LEFT + (x * shown) / CANVAS.width - press.x) };
  },
  draw({ press, shown, x }) {
    const zoom = shown / CANVAS.width;
    const canvas = { x: LEFT, y: TOP, width: shown, height: CANVAS.height * zoom };
    const [middle, y] = [LEFT + x * zoom, TOP + 430 * zoom];
    return [
      rectangle(PAGE, { role: 'muted', fillRole: 'page', fill: 1, width: 1.25, corner: 14 }),
      label(vec(0, 580), 'page', { role: 'muted', side: 'right', gap: 10 }),
      rectangle(canvas, { role: 'surface', fill: 0.08, width: 1.5, term: 'canvas' }),
      label(vec(LEFT, TOP), '0', { role: 'surface', gap: 4 }),
      label(vec(LEFT + shown / 2, TOP), 'canvas', { role: 'surface', gap: 4 }),
      label(vec(LEFT + shown, TOP), '640', { role: 'surface', gap: 4 }),
      dimension(vec(0, 290), vec(LEFT, 290), { role: 'measure', term: 'edge' }),
      label(vec(LEFT / 2, 290), `${LEFT}`, { role: 'measure', side: 'below', term: 'edge' }),
      line(press, vec(press.x, y), { role: 'ball', dash: 'dashed', width: 1.5 }),
      paddle(
        { x: middle - 60 * zoom, y, width: 120 * zoom, height: 24 * zoom },
        { term: 'paddle' },
      ),
      spot(press, { role: 'ball', size: 6, term: 'pointer' }),
    ];
  },
  readouts: ({ press, x, miss }) => [
    { label: 'page $x$', value: num(press.x), role: 'ball', term: 'pointer' },
    { label: 'canvas $x$', value: num(x, 0), role: 'surface', term: 'paddle' },
    { label: 'misses by', value: `${Math.abs(miss)} px` },
  ],
  describe: ({ press, x, miss }) =>
    `The pointer is ${press.x} pixels from the page’s left edge, and the game is told ${num(x, 0)}. The paddle is ${miss ? `${Math.abs(miss)} page pixels too far ${miss > 0 ? 'right' : 'left'}` : 'right under it'}.`,
});
