/** The id of a figure's element, which also starts the fragment of every link to it. */
export function anchorOf(figureId: string): string {
  return `fig-${figureId.split('/')[1]}`;
}

/** A mark from the sentence round a link, which may have been taken for its end. */
export const LAST_PUNCTUATION = /(?:[.,;:!?)\]}>'"*]|%(?:2[0279]|3E|5D|E2%80%(?:99|9D|A6)))$/i;

/** Splits a fragment into the element it points at and the state it carries, if any. */
export function splitFragment(hash: string): { anchor: string; state: string | null } {
  const [, anchor, state] = /^#?([\w-]*)(?:\/?(.+))?$/s.exec(hash) ?? [];
  const onlyPunctuation = !state?.replace(LAST_PUNCTUATION, '').replace(LAST_PUNCTUATION, '');
  return { anchor: anchor ?? '', state: onlyPunctuation ? null : state };
}
