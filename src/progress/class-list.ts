// A teacher's table of a class: a row for each student, made from the files that they handed in.
import { mergeProgress, NO_PROGRESS, type Progress } from './progress.ts';

export interface ProgressFile {
  readonly file: string;
  readonly progress: Progress;
}

export interface Unread {
  readonly file: string;
  readonly message: string;
}

export interface Student {
  readonly files: readonly string[];
  readonly progress: Progress;
}

export interface ClassList {
  readonly students: readonly Student[];
  /** Each stays until it is dismissed, or a file of its name is read. */
  readonly unread: readonly Unread[];
}

export const NO_CLASS: ClassList = { students: [], unread: [] };

export function nameOf({ files, progress }: Student): string {
  return progress.name.trim() || files[0];
}

const sameName = (a: Student, b: Student): boolean =>
  nameOf(a).localeCompare(nameOf(b), 'en', { sensitivity: 'accent' }) === 0;

export function hasNamesake(student: Student, students: readonly Student[]): boolean {
  return students.some((other) => other !== student && sameName(student, other));
}

const timesOf = ({ progress: { read, solved } }: Student): number[] => [
  ...Object.values(read),
  ...Object.values(solved).map(({ at }) => at),
];

/** 0 if they have done nothing. */
export function lastWorked(student: Student): number {
  return timesOf(student).reduce((latest, at) => Math.max(latest, at), 0);
}

/** Two students may share a name, but only a later export also repeats all of the other's times. */
function isExportedAgain(a: Student, b: Student): boolean {
  const [fewer, more] = [timesOf(a), timesOf(b)].sort((x, y) => x.length - y.length);
  if (!sameName(a, b)) return false;
  if (fewer.length === 0) return more.length === 0 && a.files.includes(b.files[0]);
  return fewer.every((at) => more.includes(at));
}

function joined(students: readonly Student[]): Student {
  return {
    files: [...new Set(students.flatMap(({ files }) => files))],
    progress: students.map(({ progress }) => progress).reduce(mergeProgress),
  };
}

const byName = (students: Student[]): Student[] =>
  students.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));

export function removeRows(list: ClassList, rows: readonly Student[]): ClassList {
  return { ...list, students: list.students.filter((student) => !rows.includes(student)) };
}

/** Makes one row of several, under the first name among them. */
export function mergeRows(list: ClassList, rows: readonly Student[]): ClassList {
  return { ...list, students: byName([...removeRows(list, rows).students, joined(rows)]) };
}

/** The table shows no code, and a class's code could fill the browser's storage. */
function withoutCode({ name, read, solved }: Progress): Progress {
  const marks = Object.entries(solved).map(([id, { at, helped }]) => [id, { at, helped }]);
  return { ...NO_PROGRESS, name, read, solved: Object.fromEntries(marks) as Progress['solved'] };
}

export function addFiles(
  list: ClassList,
  read: readonly ProgressFile[],
  unread: readonly Unread[],
): ClassList {
  const retried = [...read, ...unread].map(({ file }) => file);
  const notices = [...list.unread.filter(({ file }) => !retried.includes(file)), ...unread];
  return read.reduce<ClassList>(
    (next, { file, progress }) => {
      const student = { files: [file], progress: withoutCode(progress) };
      const earlier = next.students.filter((other) => isExportedAgain(other, student));
      return mergeRows(next, [...earlier.slice(0, 1), student]);
    },
    { ...list, unread: notices },
  );
}
