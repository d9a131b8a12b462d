// One version of a worksheet, as plain data. The sheet and its key are both made from this.
import { givenFor, withUnit } from '../exercises/number.ts';
import type { Problem } from '../exercises/types.ts';
import { sketch } from '../kit/render/sketch.ts';
import { paintSvg } from '../kit/render/svg-painter.ts';

export const MOST_VERSIONS = 999;
const MOST_ATTEMPTS = 200;

export interface SheetQuestion {
  readonly prompt: string;
  readonly svg: string | null;
  /** The unit after the blank for a numeric answer, or null if there is none. */
  readonly unit: string | null;
  readonly answer: string | null;
  readonly working: readonly string[];
}

/** An odd version takes its first draw. An even one draws until it differs from both neighbours. */
function givenInVersion(problem: Problem, index: number, version: number): unknown {
  const draw = (of: number, attempt = 0): unknown =>
    givenFor(problem, (attempt * (MOST_VERSIONS + 1) + of) * 100 + index);
  if (version % 2 === 1) return draw(version);
  const asPrinted = (given: unknown): string =>
    JSON.stringify([problem.prompt(given), problem.sketch?.draw(given)]);
  const neighbours = [version - 1, version + 1].map((other) => asPrinted(draw(other)));
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const given = draw(version, attempt);
    if (!neighbours.includes(asPrinted(given))) return given;
  }
  throw new Error(`Question ${index + 1} of this worksheet needs at least three different forms`);
}

export function sheetOf(
  problems: readonly Problem[],
  version: number,
  key: boolean,
): SheetQuestion[] {
  return problems.map((problem, index) => {
    const given = givenInVersion(problem, index, version);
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
      answer:
        key && problem.answer
          ? withUnit(problem.answer(given), problem.unit, problem.digits)
          : null,
      working: key ? problem.working(given) : [],
    };
  });
}
