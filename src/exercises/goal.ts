import type { Values } from '../kit/define/params.ts';
import { posedRun } from '../kit/run/run.ts';
import type { GoalExercise, Verdict } from './types.ts';

/** `situation` is what the reader is looking at, for a figure whose run has no set length. */
export function judgeGoal(
  exercise: GoalExercise,
  params: Partial<Values>,
  situation?: unknown,
): Verdict {
  const { figure, start } = exercise;
  const finite = figure.simulation?.steps !== undefined;
  const judged =
    (!finite && situation) ||
    posedRun(figure, {
      params: { ...start, ...params },
      step: finite ? Infinity : undefined,
    }).situation();
  if (exercise.met(judged)) return { passed: true, message: 'That does it.' };
  const mistake = exercise.mistakes.find((candidate) => candidate.applies(judged));
  return { passed: false, message: mistake?.message ?? 'Not yet. Keep going, or take a hint.' };
}
