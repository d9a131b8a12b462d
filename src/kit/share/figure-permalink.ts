// A moment as the part of a link after the figure's anchor. docs/formats.md gives the format.
import type { Figure } from '../define/figure.ts';
import type { Param, Value, Values } from '../define/params.ts';
import { isPoint } from '../define/values.ts';
import { accepts, acceptsAll } from '../run/param-limits.ts';
import { FIRST_SEED, openingOf, type Moment } from '../run/run.ts';
import { readLog, writeLog } from './input-log.ts';
import { pack, unpack } from './pack.ts';
import {
  DAMAGED,
  MOST_REPLAYED_STEPS,
  openFields,
  PermalinkError,
  sealFields,
} from './permalink.ts';

const MOST_LOG_BYTES = 8_000_000;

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

export async function writeFigurePermalink(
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

export async function readFigurePermalink(figure: Figure, state: string): Promise<Moment> {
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
      throw new PermalinkError(
        `This link sets “${name.slice(0, 30)}” to something the figure can’t show`,
      );
    (field === name ? params : settings)[name] = value;
  }
  const [seed, step] = [Number(_seed), Number(_step)];
  if (
    !Number.isSafeInteger(seed) ||
    !Number.isInteger(step) ||
    step < 0 ||
    step > MOST_REPLAYED_STEPS
  )
    throw new PermalinkError(DAMAGED);
  const log =
    _input === undefined
      ? []
      : await unpack(_input, MOST_LOG_BYTES)
          .then(readLog)
          .catch(() => null);
  if (!log?.every(([, input]) => acceptsAll(figure, input.settings)))
    throw new PermalinkError(DAMAGED);
  return { ...openingOf(figure, params), seed, step, log, settings };
}
