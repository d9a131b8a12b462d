// Eases a figure's points and ranges to a case, so that the eye can follow what changed.
import { pointAlong } from '../../physics/geometry/segment.ts';
import { lerp } from '../../physics/math/scalar.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Value, Values } from '../define/params.ts';
import { enterNumber, enterPoint } from './param-limits.ts';
import type { Run } from './run.ts';

const SECONDS = 0.45;

/** Returns a function that spends time on the glide, and says whether any of it is left. */
export function glide(run: Run, target: Partial<Values>): (seconds: number) => boolean {
  const { figure, params: start } = run;
  let progress = 0;
  const between = (name: string, end: Value | undefined, share: number): Value | undefined => {
    const param = figure.params[name];
    if (param.kind === 'point')
      return enterPoint(figure, param, pointAlong(start[name] as Vec2, end as Vec2, share));
    return param.kind === 'range'
      ? enterNumber(param, lerp(start[name] as number, end as number, share))
      : end;
  };
  return (seconds) => {
    progress = Math.min(1, progress + seconds / SECONDS);
    const eased = progress * progress * (3 - 2 * progress);
    const now = Object.entries(target).map(([name, end]) => [
      name,
      progress < 1 ? between(name, end, eased) : end,
    ]);
    run.set(Object.fromEntries(now));
    return progress < 1;
  };
}
