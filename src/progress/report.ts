// Progress set against the course, for one reader or for a class.
import type { Progress } from './progress.ts';

export type Syllabus = readonly {
  readonly slug: string;
  readonly title: string;
  readonly href: string;
  readonly exercises: readonly { readonly id: string; readonly title: string }[];
}[];

export interface Student {
  readonly file: string;
  readonly progress: Progress;
}

export function nameOf({ file, progress }: Student): string {
  return progress.name.trim() || file;
}

export function solvedAmong(
  { solved }: Progress,
  exercises: Syllabus[number]['exercises'],
): number {
  return exercises.filter(({ id }) => solved[id]).length;
}

export function markOf(
  { solved }: Progress,
  id: string,
): '' | 'solved' | 'solved with the solution' {
  return solved[id] ? (solved[id].helped ? 'solved with the solution' : 'solved') : '';
}

/** A row for each student, and a column for each exercise. */
export function classTable(
  syllabus: Syllabus,
  students: readonly Student[],
): (string | number)[][] {
  const columns = syllabus.flatMap((lesson) =>
    lesson.exercises.map(({ id, title }) => ({ id, title: `${lesson.title}: ${title}` })),
  );
  const rows = students.map((student) => {
    const { file, progress } = student;
    const read = syllabus.filter(({ slug }) => progress.read[slug]).length;
    return [
      nameOf(student),
      file,
      read,
      solvedAmong(progress, columns),
      ...columns.map(({ id }) => markOf(progress, id)),
    ];
  });
  return [
    ['Name', 'File', 'Lessons read', 'Exercises solved', ...columns.map(({ title }) => title)],
    ...rows,
  ];
}
