// A moment as the part of a link after the figure's anchor. docs/formats.md gives the format.
import { checksum } from './checksum.ts';
import { accepts, acceptsAll } from './entry.ts';
import type { Figure } from './figure.ts';
import { readLog, writeLog } from './link-log.ts';
import { pack, unpack } from './pack.ts';
import { isPoint, type Param, type Value, type Values } from './params.ts';
import { FIRST_SEED, openingOf, type Moment } from './run.ts';

export const LINK_VERSION = 1;
/** Chat and school systems cut links that are longer. */
export const LONGEST_SAFE_LINK = 2000;
/** An hour at 60 steps a second. A link replays its run, so this bounds the work it can ask for. */
export const MOST_LINK_STEPS = 216_000;
const MOST_LOG_BYTES = 8_000_000;

/** Its message is written for the reader. */
export class LinkError extends Error {}

export const DAMAGED = 'This link is damaged or was cut short';

function writeValue(value: Value): string {
  if (isPoint(value)) return `${value.x},${value.y}`;
  return typeof value === 'boolean' ? String(Number(value)) : String(value);
}

function readValue({ kind }: Param, text: string): unknown {
  const number = (part = ''): number => (part === '' ? NaN : Number(part));
  if (kind === 'point') return { x: number(text.split(',')[0]), y: number(text.split(',')[1]) };
  if (kind === 'toggle') return text === '1' || (text === '0' ? false : null);
  return kind === 'range' ? number(text) : text;
}

/** Takes the checksum of the fields themselves, since mail programs re-escape links. */
export function sealFields(fields: readonly [string, string][]): string {
  const query = fields
    .map(([name, text]) => `${name}=${encodeURIComponent(text).replaceAll('%2C', ',')}`)
    .join('&');
  return `${LINK_VERSION}/${checksum(JSON.stringify(fields))}/${query}`;
}

export function openFields(state: string): [string, string][] {
  const [, version, sum, query] = /^(\d+)\/(\w{4})\/(.*)$/s.exec(state) ?? [];
  if (Number(version) > LINK_VERSION)
    throw new LinkError('This link was made by a newer version of Carom');
  const fields = [...new URLSearchParams(query)];
  if (!(Number(version) >= 1) || checksum(JSON.stringify(fields)) !== sum)
    throw new LinkError(DAMAGED);
  return fields;
}

export async function writeLink(
  figure: Figure,
  { params, seed, step, log, settings }: Moment,
): Promise<string> {
  const written = (values: Values, prefix: string): [string, string][] =>
    Object.entries(values)
      .filter(([name]) => !figure.params[name].private)
      .map(([name, value]) => [prefix + name, writeValue(value)]);
  // Defaults are written too, so that a link outlives a change to them.
  const fields = [...written(params, ''), ...written(settings, '.')];
  if (seed !== FIRST_SEED) fields.push(['_seed', String(seed)]);
  if (log.length > 0) fields.push(['_input', await pack(writeLog(log))]);
  if (figure.simulation) fields.push(['_step', String(step)]);
  return sealFields(fields);
}

export async function readLink(figure: Figure, state: string): Promise<Moment> {
  const {
    _seed = `${FIRST_SEED}`,
    _step = '0',
    _input,
    ...written
  } = Object.fromEntries(openFields(state));
  const params: Record<string, Value> = {};
  const settings: Record<string, Value> = {};
  for (const [field, text] of Object.entries(written)) {
    const name = field.replace(/^\./, '');
    const param = Object.hasOwn(figure.params, name) ? figure.params[name] : null;
    const value = param && readValue(param, text);
    if (!param || !accepts(figure, param, value))
      throw new LinkError(
        `This link sets “${name.slice(0, 30)}” to something the figure can’t show`,
      );
    (field === name ? params : settings)[name] = value;
  }
  const [seed, step] = [Number(_seed), Number(_step)];
  if (!Number.isSafeInteger(seed) || !Number.isInteger(step) || step < 0 || step > MOST_LINK_STEPS)
    throw new LinkError(DAMAGED);
  const log =
    _input === undefined
      ? []
      : await unpack(_input, MOST_LOG_BYTES)
          .then(readLog)
          .catch(() => null);
  if (!log?.every(([, input]) => acceptsAll(figure, input.settings))) throw new LinkError(DAMAGED);
  return { ...openingOf(figure, params), seed, step, log, settings };
}
