/** Text that stands once in a file, and what takes its place. */
export type Edit = readonly [old: string, next: string];

export const after = (old: string, added: string): Edit => [old, `${old}\n${added}`];
export const before = (old: string, added: string): Edit => [old, `${added}\n${old}`];

export function edited(file: string, edits: readonly Edit[]): string {
  return edits.reduce((text, [old, next]) => {
    const pieces = text.split(old);
    if (pieces.length !== 2)
      throw new Error(`"${old}" must stand once in the file, and not ${pieces.length - 1} times`);
    return pieces.join(next);
  }, file);
}
