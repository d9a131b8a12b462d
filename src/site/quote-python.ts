import source from '../reference/carom.py?raw';

const LINES = source.split('\n');
const indentOf = (line: string): number => line.length - line.trimStart().length;

/** A function or method of the Python port, by name. */
export function quotePython(name: string): string {
  const start = LINES.findIndex((line) => line.trimStart().startsWith(`def ${name}(`));
  if (start < 0) throw new Error(`carom.py has no function "${name}"`);
  const indent = indentOf(LINES[start]);
  // A bracket at the left margin closes a long signature, and not the function.
  const end = LINES.findIndex(
    (line, index) => index > start && /^[^)]/.test(line.trim()) && indentOf(line) <= indent,
  );
  return LINES.slice(start, end < 0 ? undefined : end)
    .map((line) => line.slice(indent))
    .join('\n')
    .trimEnd();
}
