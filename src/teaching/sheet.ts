// One version of a worksheet, as plain data. The sheet and its key are both made from this.
import { givenFor, withUnit } from '../exercises/number.ts';
import type { Problem } from '../exercises/types.ts';
import { sketch } from '../kit/render/sketch.ts';
import { paintSvg } from '../kit/render/svg-painter.ts';

export const MOST_VERSIONS = 999;

export interface SheetQuestion {
  readonly prompt: string;
  readonly svg: string | null;
  /** The unit after the blank for a numeric answer, or null if there is none. */
  readonly unit: string | null;
  readonly answer: string | null;
  readonly working: readonly string[];
}

export function sheetOf(
  problems: readonly Problem[],
  version: number,
  key: boolean,
): SheetQuestion[] {
  return problems.map((problem, index) => {
    const given = givenFor(problem, version * 100 + index);
    const drawing = problem.sketch && [
      problem.sketch.draw(given),
      key && problem.sketch.solved?.(given),
    ];
    return {
      prompt: problem.prompt(given),
      svg: problem.sketch
        ? paintSvg(sketch(drawing, problem.sketch.view, 340), {
            id: `q${index}`,
            title: `The drawing for question ${index + 1}`,
          })
        : null,
      unit: problem.answer ? (problem.unit ?? '') : null,
      answer: key && problem.answer ? withUnit(problem.answer(given), problem.unit) : null,
      working: key ? problem.working(given) : [],
    };
  });
}
