// A text, written as pieces of another and what lies between them.

/** New text, or the start and length of a piece of the base. */
export type Piece = string | readonly [start: number, length: number];

/** A shorter match costs more to point at than to spell out. */
const SHORTEST_MATCH = 16;

export function differenceOf(base: string, text: string): Piece[] {
  const starts = new Map<string, number[]>();
  for (let at = 0; at + SHORTEST_MATCH <= base.length; at++) {
    const key = base.slice(at, at + SHORTEST_MATCH);
    starts.set(key, [...(starts.get(key) ?? []), at]);
  }
  const pieces: Piece[] = [];
  let written = 0;
  for (let at = 0; at < text.length; at++) {
    let best: Piece = [0, 0];
    for (const start of starts.get(text.slice(at, at + SHORTEST_MATCH)) ?? []) {
      let length = SHORTEST_MATCH;
      while (at + length < text.length && text[at + length] === base[start + length]) length++;
      if (length > best[1]) best = [start, length];
    }
    if (best[1] === 0) continue;
    pieces.push(text.slice(written, at), best);
    written = at + best[1];
    at = written - 1;
  }
  return [...pieces, text.slice(written)].filter((piece) => piece !== '');
}

/** Throws a RangeError as soon as the text passes `most` characters, and another error if a piece is wrong. */
export function applyDifference(base: string, pieces: readonly Piece[], most: number): string {
  let text = '';
  for (const piece of pieces) {
    text += typeof piece === 'string' ? piece : pieceOf(base, ...piece);
    if (text.length > most) throw new RangeError(`The text passes ${most} characters`);
  }
  return text;
}

function pieceOf(base: string, start: number, length: number): string {
  const whole = [start, length].every((number) => Number.isInteger(number) && number >= 0);
  if (!whole || start + length > base.length) throw new Error('A piece lies outside the base');
  return base.slice(start, start + length);
}
