export interface ChangedLine {
  readonly text: string;
  readonly change: 'kept' | 'added' | 'removed';
}

/** The fewest lines to remove and add, to make one file from another. */
export function lineChanges(from: readonly string[], to: readonly string[]): ChangedLine[] {
  // shared[i][j] is the most lines that the two can keep, from their lines i and j onwards.
  const shared = Array.from({ length: from.length + 1 }, () => new Uint16Array(to.length + 1));
  for (let i = from.length - 1; i >= 0; i--)
    for (let j = to.length - 1; j >= 0; j--)
      shared[i][j] =
        from[i] === to[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);

  const lines: ChangedLine[] = [];
  for (let i = 0, j = 0; i < from.length || j < to.length;) {
    if (from[i] === to[j]) {
      lines.push({ text: to[j++], change: 'kept' });
      i++;
    } else if (j === to.length || (i < from.length && shared[i + 1][j] >= shared[i][j + 1])) {
      lines.push({ text: from[i++], change: 'removed' });
    } else {
      lines.push({ text: to[j++], change: 'added' });
    }
  }
  return lines;
}

/**
 * Each change, with enough round it to find its place: the line on either side, and the first
 * line of each function that it is in. A null stands for lines that are left out.
 */
export function excerpt<Line extends ChangedLine>(lines: readonly Line[]): (Line | null)[] {
  const shown = new Set<number>();
  lines.forEach(({ text, change }, index) => {
    if (change === 'kept' || !text) return;
    for (const near of [index - 1, index, index + 1]) shown.add(near);
    let opening = index;
    while (lines[opening].text.startsWith(' ')) opening--;
    shown.add(opening);
  });
  return lines.flatMap((line, index) => {
    if (shown.has(index)) return [line];
    if (!shown.has(index - 1) || index > Math.max(...shown)) return [];
    // A mark for one line would be no shorter than the line.
    return [shown.has(index + 1) ? line : null];
  });
}
