// The names that a game can use, as the editor offers them and its panel lists them.

export interface Word {
  readonly name: string;
  /** What follows the name in a call, such as `(a, b)`. */
  readonly takes: string;
  readonly doc: string;
}

export type Vocabulary = Readonly<
  Record<'supplied' | 'library' | 'world' | 'ctx' | 'pointer' | 'Math' | 'keys', readonly Word[]>
>;

/** The words that may follow `before`, the text up to the name that is being typed. */
export function wordsAfter(before: string, vocabulary: Vocabulary, code: string): readonly Word[] {
  if (!/(^|[^.])\.$/.test(before)) return [...vocabulary.supplied, ...vocabulary.library];
  const owner = /(\w*)\??\.$/.exec(before)?.[1] ?? '';
  if (owner === 'Carom') return vocabulary.library;
  if (owner === 'ctx' || owner === 'pointer' || owner === 'Math') return vocabulary[owner];
  if (owner === 'keys' || owner === 'pressed') return vocabulary.keys;
  const worlds = [...code.matchAll(/\b(\w+)\s*=\s*new (?:Carom\.)?World\b/g)];
  return /world$/i.test(owner) || worlds.some(([, name]) => name === owner) ? vocabulary.world : [];
}
