// A game's best score and the player's work in progress. docs/formats.md gives the format.
import type { Figure } from '../../kit/define/figure.ts';
import type { Values } from '../../kit/define/params.ts';
import { acceptsAll } from '../../kit/run/param-limits.ts';
import { readStored, setAside, writeStored } from '../platform/storage.ts';

export interface GameRecord {
  readonly version: number;
  readonly best: number;
  readonly kept: Partial<Values>;
}

const GAME_VERSION = 1;
const EMPTY: GameRecord = { version: GAME_VERSION, best: 0, kept: {} };

export function parseGameRecord(figure: Figure, text: string): GameRecord | null {
  try {
    const record = JSON.parse(text) as GameRecord;
    const known = record.version >= 1 && record.version <= GAME_VERSION;
    return known && Number.isFinite(record.best) && acceptsAll(figure, record.kept) ? record : null;
  } catch {
    return null;
  }
}

const keyOf = (figure: Figure): string => `game:${figure.game?.name}`;

export function loadGameRecord(figure: Figure): GameRecord & { damaged?: true } {
  const text = readStored(keyOf(figure));
  if (text === null) return EMPTY;
  const record = parseGameRecord(figure, text);
  if (record) return record;
  setAside(keyOf(figure), text);
  return { ...EMPTY, damaged: true };
}

/** Reads first, so that another tab's score and work stand. Says whether it was saved. */
export function saveGameRecord(
  figure: Figure,
  best: number,
  before: Partial<Values>,
  now: Partial<Values>,
): boolean {
  const stored = loadGameRecord(figure);
  const record: GameRecord = {
    version: GAME_VERSION,
    best: Math.max(best, stored.best),
    kept: { ...stored.kept, ...(figure.game?.merge?.(stored.kept, before, now) ?? now) },
  };
  return writeStored(keyOf(figure), JSON.stringify(record));
}
