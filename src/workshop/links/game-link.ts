// A game in a link, as its difference from a frozen edition of a starter. docs/formats.md gives the format.
import { pack, unpack } from '../../kit/share/pack.ts';
import { DAMAGED, openFields, PermalinkError, sealFields } from '../../kit/share/permalink.ts';
import type { NamedGame } from '../game-file.ts';
import { applyDifference, differenceOf, type Piece } from './difference.ts';
import frozen from './editions.json';

/** By `<starter>-<number>`, oldest first. `npm run freeze` adds to them, and none may ever change. */
export const EDITIONS: ReadonlyMap<string, string> = new Map(Object.entries<string>(frozen));
const MOST_LINK = 200_000;
const MOST_LINKED_CODE = 200_000;
const MOST_BYTES = 2_000_000;
const TOO_LARGE = 'This link holds a game that is too large to open';

export interface LinkedGame extends NamedGame {
  readonly starter?: string;
}

const starterOf = (edition: string): string => edition.replace(/-\d+$/, '');

/** The edition that gives the shortest link is found by trying, since code can be pasted from anywhere. */
export async function writeGameLink({ name, code }: NamedGame): Promise<string> {
  const candidates = [['', ''], ...EDITIONS].map(([edition, base]) => {
    const text = JSON.stringify([name, ...differenceOf(base, code)]);
    return { edition, text };
  });
  const plain = candidates[0];
  const closest = candidates.reduce((a, b) => (b.text.length < a.text.length ? b : a));
  const [alone, against] = await Promise.all(
    [plain, closest].map(async ({ edition, text }) =>
      sealFields([
        ['on', edition],
        ['code', await pack(text)],
      ]),
    ),
  );
  return against.length < alone.length ? against : alone;
}

export const fitsInLink = ({ code }: NamedGame): boolean => code.length <= MOST_LINKED_CODE;

/** Throws a PermalinkError, written for the reader, if the link can't be used. */
export async function readGameLink(state: string): Promise<LinkedGame> {
  if (state.length > MOST_LINK) throw new PermalinkError(TOO_LARGE);
  const { on = '', code: packed } = Object.fromEntries(openFields(state));
  const base = on ? EDITIONS.get(on) : '';
  if (base === undefined)
    throw new PermalinkError('This link was made by a newer version of Carom');
  try {
    const stored: unknown = JSON.parse(await unpack(packed, MOST_BYTES));
    if (!Array.isArray(stored) || typeof stored[0] !== 'string') throw new Error('No name');
    const [name, ...pieces] = stored as [string, ...Piece[]];
    const code = applyDifference(base, pieces, MOST_LINKED_CODE);
    // A few borrowed lines don't make it that starter, whose suggestions wouldn't apply.
    const borrowed = pieces.reduce((sum, each) => sum + (Array.isArray(each) ? each[1] : 0), 0);
    return { name, code, starter: borrowed > base.length / 2 ? starterOf(on) : undefined };
  } catch (error) {
    throw new PermalinkError(error instanceof RangeError ? TOO_LARGE : DAMAGED);
  }
}
