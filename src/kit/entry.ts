// What values a param may take, and how entered ones are rounded.
import { clamp } from '../physics/scalar.ts';
import type { Vec2 } from '../physics/vector.ts';
import type { Figure } from './figure.ts';
import { niceStep, roundTo } from './format.ts';
import { named, panelsOf } from './layout.ts';
import {
  clampToBox,
  isPoint,
  roundPoint,
  type Param,
  type PointParam,
  type RangeParam,
  type Value,
} from './params.ts';
import type { Box } from './shape-types.ts';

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
  return clampToBox(roundPoint(value, step), within);
}

export function enterNumber({ min, max, step }: RangeParam, value: number): number {
  return clamp(roundTo(value, step), min, max);
}

/** Whether a value from a link or from storage is one that the param can hold. */
export function accepts(figure: Figure, param: Param, value: unknown): value is Value {
  switch (param.kind) {
    case 'point': {
      if (!isPoint(value)) return false;
      const { x, y } = clampToBox(value, pointScale(figure, param).within);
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
