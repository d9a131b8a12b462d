import { decodeText } from '../../physics/scene/guess-encoding.ts';
import type { ProgressFile, Unread } from '../../progress/class-list.ts';
import { MOST_PROGRESS_BYTES, parseProgress } from '../../progress/progress.ts';

/** One bad file is named, and the rest are still read. */
export async function readProgressFiles(
  files: readonly File[],
  options?: { withProjects: boolean },
): Promise<{ read: ProgressFile[]; unread: Unread[] }> {
  const read: ProgressFile[] = [];
  const unread: Unread[] = [];
  for (const file of files) {
    try {
      if (file.size > MOST_PROGRESS_BYTES)
        throw new Error(`it is larger than ${MOST_PROGRESS_BYTES / 1e6} MB`);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error('the browser couldn’t open it. If it is a folder, choose the files in it');
      });
      read.push({
        file: file.name,
        progress: parseProgress(decodeText(new Uint8Array(bytes)), options),
      });
    } catch (error) {
      const cause = (error as Error).message.replace(/\.$/, '');
      unread.push({ file: file.name, message: `${file.name} wasn’t read: ${cause}.` });
    }
  }
  return { read, unread };
}
