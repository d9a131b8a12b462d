// What values a param may take, and how entered ones are rounded.
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { clamp } from '../../physics/math/scalar.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Figure } from '../define/figure.ts';
import type { Param, PointParam, RangeParam, Value } from '../define/params.ts';
import { isPoint, roundPoint } from '../define/values.ts';
import type { Box } from '../draw/shape-types.ts';
import { named, panelsOf } from '../render/layout.ts';
import { niceStep, roundTo } from '../text/format.ts';

export interface PointScale {
  readonly within: Box;
  readonly step: number;
  readonly keyStep: number;
}

export function pointScale(figure: Figure, param: Partial<PointParam> = {}): PointScale {
  const { view, narrow = view } = named(panelsOf(figure), ([name]) => name, param.panel)[1];
  const [x, y] = [Math.min(view.x, narrow.x), Math.min(view.y, narrow.y)];
  const width = Math.max(view.x + view.width, narrow.x + narrow.width) - x;
  const height = Math.max(view.y + view.height, narrow.y + narrow.height) - y;
  const within = param.within ?? { x, y, width, height };
  const step = param.step ?? Number(`1e${Math.floor(Math.log10(within.width / 250))}`);
  return { within, step, keyStep: param.keyStep ?? Math.max(step, niceStep(within.width / 90)) };
}

export function enterPoint(figure: Figure, param: Partial<PointParam>, value: Vec2): Vec2 {
  const { within, step } = pointScale(figure, param);
  return closestPointOnBox(roundPoint(value, step), within);
}

export function enterNumber({ min, max, step }: RangeParam, value: number): number {
  return clamp(roundTo(value, step), min, max);
}

/** Whether a value from a link or from storage is one that the param can hold. */
export function accepts(figure: Figure, param: Param, value: unknown): value is Value {
  switch (param.kind) {
    case 'point': {
      if (!isPoint(value)) return false;
      const { x, y } = closestPointOnBox(value, pointScale(figure, param).within);
      return x === value.x && y === value.y;
    }
    case 'range':
      return typeof value === 'number' && value >= param.min && value <= param.max;
    case 'toggle':
      return typeof value === 'boolean';
    case 'choice':
      return typeof value === 'string' && Object.hasOwn(param.options, value);
    case 'text':
      return typeof value === 'string' && param.accepts(value);
  }
}

export function acceptsAll(figure: Figure, values: unknown): boolean {
  if (typeof values !== 'object' || values === null) return false;
  return Object.entries(values).every(
    ([name, value]) =>
      Object.hasOwn(figure.params, name) && accepts(figure, figure.params[name], value),
  );
}
