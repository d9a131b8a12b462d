// The class table lasts as long as its tab, so that students' names aren't left on the computer.
import { NO_CLASS, type ClassList } from '../../progress/class-list.ts';
import { parseProgress } from '../../progress/progress.ts';

const KEY = 'carom:class';

/** The students' files are the originals, so a table that can't be read is only dropped. */
export function loadClass(): ClassList {
  try {
    const { students, unread } = JSON.parse(sessionStorage.getItem(KEY) ?? '') as ClassList;
    return {
      students: students.map(({ files, progress }) => ({
        files: files.map(String),
        progress: parseProgress(JSON.stringify(progress)),
      })),
      unread: unread.map(({ file, message }) => ({ file, message })),
    };
  } catch {
    return NO_CLASS;
  }
}

/** Says whether it was saved. */
export function saveClass(list: ClassList): boolean {
  try {
    // If the new table doesn't fit, an older one mustn't come back in its place.
    sessionStorage.removeItem(KEY);
    if (list.students.length + list.unread.length)
      sessionStorage.setItem(KEY, JSON.stringify(list));
    return true;
  } catch {
    return false;
  }
}
