/** The id of a figure's element, which also starts the fragment of every link to it. */
export function anchorOf(figureId: string): string {
  return `fig-${figureId.split('/')[1]}`;
}

/** Splits a fragment into the element it points at and the state it carries, if any. */
export function splitFragment(hash: string): { anchor: string; state: string | null } {
  const [, anchor, state] = /^#?([\w-]*)(?:\/?(.+))?$/s.exec(hash) ?? [];
  return { anchor: anchor ?? '', state: state ?? null };
}
