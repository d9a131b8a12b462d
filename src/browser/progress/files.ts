import { decodeText } from '../../physics/scene/guess-encoding.ts';
import { MOST_PROGRESS_BYTES, parseProgress } from '../../progress/progress.ts';
import type { Student } from '../../progress/report.ts';

/** One bad file is named, and the rest are still read. */
export async function readProgressFiles(
  files: readonly File[],
): Promise<{ students: Student[]; faults: string[] }> {
  const students: Student[] = [];
  const faults: string[] = [];
  for (const file of files) {
    try {
      if (file.size > MOST_PROGRESS_BYTES)
        throw new Error(`it is larger than ${MOST_PROGRESS_BYTES / 1e6} MB`);
      students.push({
        file: file.name,
        progress: parseProgress(decodeText(new Uint8Array(await file.arrayBuffer()))),
      });
    } catch (error) {
      faults.push(`${file.name} wasn’t read: ${(error as Error).message.replace(/\.$/, '')}.`);
    }
  }
  return { students, faults };
}
