import type { RangeParam } from '../define/params.ts';

const SLIDER_NOTCHES = 200;

/** The scale of a range's slider, which differs from its values only if it is `log`. */
export function sliderScale({ log, min, max, step }: RangeParam): {
  min: number;
  max: number;
  step: number;
  positionOf: (value: number) => number;
  valueAt: (position: number) => number;
} {
  if (!log)
    return { min, max, step, positionOf: (value) => value, valueAt: (position) => position };
  const perNotch = Math.log(max / min) / SLIDER_NOTCHES;
  return {
    min: 0,
    max: SLIDER_NOTCHES,
    step: 1,
    positionOf: (value) => Math.round(Math.log(value / min) / perNotch),
    valueAt: (notch) => Number((min * Math.exp(notch * perNotch)).toPrecision(3)),
  };
}
