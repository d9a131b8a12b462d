// What every permalink has: a version, a checksum and named fields. docs/formats.md gives the format.
import { LAST_PUNCTUATION } from './anchor.ts';
import { checksum } from './checksum.ts';

export const PERMALINK_VERSION = 1;
/** Chat and school systems cut links that are longer. */
export const LONGEST_SAFE_PERMALINK = 2000;
/** An hour at 60 steps a second. A link replays its run, so this bounds the work it can ask for. */
export const MOST_REPLAYED_STEPS = 216_000;

/** Its message is written for the reader. */
export class PermalinkError extends Error {}

export const DAMAGED = 'This link is damaged or was cut short';

/** Takes the checksum of the fields themselves, since mail programs re-escape links. */
export function sealFields(fields: readonly [string, string][]): string {
  const query = fields
    .map(([name, text]) => `${name}=${encodeURIComponent(text).replaceAll('%2C', ',')}`)
    .join('&');
  return `${PERMALINK_VERSION}/${checksum(JSON.stringify(fields))}/${query}`;
}

/** What the state may have been before a mail or chat program re-escaped it, or ran it into its sentence. */
function* readingsOf(state: string): Generator<string> {
  const unescaped = state
    .replace(/^%2F/i, '')
    .replace(/%(2F|26|3D|25)/gi, (escape) => decodeURIComponent(escape));
  for (let reading of [state, state.replaceAll('&amp;', '&'), unescaped]) {
    yield reading;
    for (let cut = 0; cut < 4 && LAST_PUNCTUATION.test(reading); cut++)
      yield (reading = reading.replace(LAST_PUNCTUATION, ''));
  }
}

export function openFields(state: string): [string, string][] {
  for (const reading of readingsOf(state)) {
    const [, version, sum, query] = /^(\d+)\/(\w{4})\/(.*)$/s.exec(reading) ?? [];
    if (Number(version) > PERMALINK_VERSION)
      throw new PermalinkError('This link was made by a newer version of Carom');
    const fields = [...new URLSearchParams(query)];
    if (Number(version) >= 1 && checksum(JSON.stringify(fields)) === sum) return fields;
  }
  throw new PermalinkError(DAMAGED);
}
