// What Copy is made from: one file for each language, shared by every listing.

export interface Piece {
  readonly text: string;
  /** The keys of the pieces that it uses. */
  readonly needs: readonly string[];
}

export type Pieces = Readonly<Record<string, Piece>>;

/** The pieces with these keys and all that they use, once each, and each after what it uses. */
export function assemble(pieces: Pieces, keys: readonly string[]): string {
  const seen = new Set<string>();
  const expand = (key: string): string[] => {
    if (seen.has(key)) return [];
    seen.add(key);
    if (!Object.hasOwn(pieces, key)) throw new Error(`There is no code for "${key}" to copy`);
    return [...pieces[key].needs.flatMap(expand), pieces[key].text];
  };
  return `${keys.flatMap(expand).filter(Boolean).join('\n').trim()}\n`;
}
