// Exercises and worksheets are chunks of their own, fetched only when a reader opens one.
import type { Exercise, Exercises, Problem } from '../exercises/types.ts';

const sets = import.meta.glob<Exercises>('../lessons/*/exercises/index.ts', {
  import: 'exercises',
});
const worksheets = import.meta.glob<readonly Problem[]>('../lessons/*/worksheet.ts', {
  import: 'worksheet',
});

export async function exercisesOf(slug: string): Promise<Exercises> {
  return (await sets[`../lessons/${slug}/exercises/index.ts`]?.()) ?? {};
}

export async function loadExercise(id: string): Promise<Exercise> {
  const [slug, name] = id.split('/');
  const exercise = (await exercisesOf(slug))[name];
  if (!exercise) throw new Error(`There is no exercise "${id}"`);
  return exercise;
}

export async function worksheetOf(slug: string): Promise<readonly Problem[]> {
  return (await worksheets[`../lessons/${slug}/worksheet.ts`]?.()) ?? [];
}
