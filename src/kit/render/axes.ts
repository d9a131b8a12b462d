// Graph paper and the axes of plots, as ordinary shapes in screen pixels.
import { clamp } from '../../physics/math/scalar.ts';
import { vec } from '../../physics/math/vector.ts';
import type { Axis, Box, Drawing, LabelStyle } from '../draw/shape-types.ts';
import { label, strokes } from '../draw/shapes.ts';
import { niceStep, num, roundTo } from '../text/format.ts';
import { parseSpans, textWidth } from '../text/markup.ts';
import { matrixFor, toScreen, toWorld, type Matrix } from './layout.ts';

const TICK: LabelStyle = { role: 'muted', size: 12, fixed: true, gap: 6 };
const FAINT = { role: 'muted', width: 1, opacity: 0.16 } as const;
const FIRM = { role: 'muted', width: 1, opacity: 0.65 } as const;

function multiples(step: number, a: number, b: number): number[] {
  const first = Math.ceil(Math.min(a, b) / step - 1e-9);
  const amount = Math.floor(Math.max(a, b) / step + 1e-9) - first + 1;
  return Array.from({ length: clamp(amount, 0, 400) }, (_, index) =>
    roundTo((first + index) * step, step),
  );
}

function rules(
  xs: readonly number[],
  ys: readonly number[],
  { x, y, width, height }: Box,
): number[] {
  return [
    ...xs.flatMap((at) => [at, y, at, y + height]),
    ...ys.flatMap((at) => [x, at, x + width, at]),
  ];
}

export function graphPaper(spacing: number, axes: boolean, matrix: Matrix, box: Box): Drawing {
  const from = toWorld(matrix, box);
  const to = toWorld(matrix, vec(box.x + box.width, box.y + box.height));
  const screenX = (x: number): number => toScreen(matrix, vec(x, 0)).x;
  const screenY = (y: number): number => toScreen(matrix, vec(0, y)).y;
  const paper = strokes(
    rules(
      multiples(spacing, from.x, to.x).map(screenX),
      multiples(spacing, from.y, to.y).map(screenY),
      box,
    ),
    FAINT,
  );
  if (!axes) return paper;

  const origin = vec(screenX(0), screenY(0));
  const every = spacing * Math.ceil(44 / (spacing * matrix[0]));
  // Numbers keep clear of the frame's edge and of the other axis.
  const clear = (at: number, start: number, size: number, zero: number): boolean =>
    at > start + 22 && at < start + size - 22 && Math.abs(at - zero) > 30;
  return [
    paper,
    strokes(rules([origin.x], [origin.y], box), { ...FIRM, opacity: 0.45 }),
    multiples(every, from.x, to.x).map(
      (x) =>
        clear(screenX(x), box.x, box.width, origin.x) &&
        label(vec(screenX(x), origin.y), num(x), { ...TICK, side: 'below' }),
    ),
    multiples(every, from.y, to.y).map(
      (y) =>
        clear(screenY(y), box.y, box.height, origin.y) &&
        label(vec(origin.x, screenY(y)), num(y), { ...TICK, side: 'left' }),
    ),
  ];
}

function ticksOf(
  { from, to, ticks, format = (value) => num(value, 4) }: Axis,
  most: number,
): [number, string][] {
  const values = ticks ?? multiples(niceStep(Math.abs(to - from) / Math.max(2, most)), from, to);
  return values.map((value) => [value, format(value)]);
}

export function plotAxes(
  x: Axis,
  y: Axis,
  box: Box,
): { area: Box; matrix: Matrix; furniture: Drawing } {
  const [top, bottom, right] = [38, 48, 22];
  const height = box.height - top - bottom;
  const yTicks = ticksOf(y, height / 34);
  const left = 20 + Math.max(8, ...yTicks.map(([, text]) => textWidth(parseSpans(text), 12)));
  const area = { x: box.x + left, y: box.y + top, width: box.width - left - right, height };
  const xTicks = ticksOf(x, area.width / 56);
  const matrix = matrixFor(
    { x: x.from, y: y.from, width: x.to - x.from, height: y.to - y.from, yUp: true },
    area,
  );
  const xs = xTicks.map(([value]) => toScreen(matrix, vec(value, 0)).x);
  const ys = yTicks.map(([value]) => toScreen(matrix, vec(0, value)).y);
  const floor = area.y + area.height;
  const heading = { role: 'muted', size: 13, fixed: true, gap: 0 } as const;
  const furniture = [
    strokes(rules(xs, ys, area), FAINT),
    strokes(rules([area.x], [floor], area), FIRM),
    xTicks.map(([, text], index) =>
      label(vec(xs[index], floor + 2), text, { ...TICK, side: 'below' }),
    ),
    yTicks.map(([, text], index) => label(vec(area.x, ys[index]), text, { ...TICK, side: 'left' })),
    label(vec(area.x + area.width, floor + 34), x.label, { ...heading, side: 'left' }),
    label(vec(box.x + 14, box.y + 18), y.label, { ...heading, side: 'right' }),
  ];
  return { area, matrix, furniture };
}
