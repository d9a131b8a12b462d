/** A cell of text that a spreadsheet can't mistake for a formula or split in two. */
function textCell(text: string): string {
  const defused = /^[\s\u200B\uFEFF]*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text;
  return `"${defused.replaceAll('"', '""')}"`;
}

/** Starts with a byte-order mark, without which Excel misreads anything but ASCII. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number): string =>
    typeof value === 'string'
      ? textCell(value)
      : Number.isFinite(value)
        ? String(Number(value.toPrecision(12)))
        : '';
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
