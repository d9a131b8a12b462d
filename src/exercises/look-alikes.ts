// Characters that come with pasted text or a phone's keyboard, and that JavaScript can't read.

/** Each one's name, and what was meant by it. */
const LOOK_ALIKES: readonly (readonly [characters: string, name: string, meant: string])[] = [
  ['“”„″', 'a curly quote', '"'],
  ['‘’‚′', 'a curly quote', "'"],
  ['−', 'a typeset minus sign', '-'],
  ['‐‑‒–—', 'a dash', '-'],
  ['×⋅∗', 'a multiplication sign', '*'],
  ['÷', 'a division sign', '/'],
  ['≤', 'a typeset sign', '<='],
  ['≥', 'a typeset sign', '>='],
  ['≠', 'a typeset sign', '!=='],
  ['²', 'a raised 2', ' ** 2'],
  ['…', 'an ellipsis', '...'],
  ['\u200b\u200e\u200f\u2060\u00ad', 'an invisible character', ''],
  ...[...'（）｛｝［］；，：＝＋－＊／＜＞'].map(
    (wide) => [wide, 'a full-width sign', wide.normalize('NFKC')] as const,
  ),
];

/** Comments and sound strings, where anything goes; a string with a curly end; or one character. */
const PIECE =
  /(\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|["“”„″](.*?)["“”″]|['‘’‚′](.*?)['‘’′](?!\p{L})|[^ -~]/gu;

const entryFor = (character: string): (typeof LOOK_ALIKES)[number] | undefined =>
  LOOK_ALIKES.find(([characters]) => characters.includes(character));

/** Names the first look-alike, and gives the code with them all replaced. Null if it has none. */
export function findLookAlikes(code: string): { message: string; mended: string } | null {
  let message = '';
  function mend(character: string, at: number): string {
    const [, name, meant] = entryFor(character) ?? [];
    if (meant === undefined) return character;
    const line = code.slice(0, at).split('\n').length;
    message ||= meant
      ? `Line ${line} has ${name}, \`${character}\`, where JavaScript needs a plain \`${meant.trim()}\` instead.`
      : `Line ${line} has ${name}, which JavaScript can’t read.`;
    return meant;
  }
  const mended = code.replace(
    PIECE,
    (piece: string, sound?: string, double?: string, single?: string, at: number = 0) => {
      if (sound) return piece;
      const words = double ?? single?.replace(/(?<!\\)'/g, "\\'");
      if (words === undefined) return mend(piece, at);
      return mend(piece[0], at) + words + mend(piece.slice(-1), at);
    },
  );
  return message ? { message, mended } : null;
}
