// Checks values against the format and fills in their defaults. Nothing is silently ignored.
import { goesUnsaid, type Fields, type Rule } from './rules.ts';

/** A scene that can't be used. The message names the cause and the place. */
export class SceneError extends Error {
  override name = 'SceneError';
}

export function refuse(place: string, fault: string): never {
  throw new SceneError(`${place || 'The scene'} ${fault}`);
}

export function shown(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 30))}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

function refuseField(place: string, name: string, known: string[]): never {
  const typed = name.slice(0, 40);
  const gap = (other: string): number => editDistance(typed.toLowerCase(), other.toLowerCase());
  const nearest = known.reduce((best, other) => (gap(other) < gap(best) ? other : best));
  const hint =
    gap(nearest) <= Math.max(2, nearest.length * 0.6)
      ? `Did you mean "${nearest}"?`
      : `The known ones are ${known.join(', ')}.`;
  return refuse(place + JSON.stringify(typed).slice(1, -1), `is not a known field. ${hint}`);
}

export function checkObject(value: unknown, place: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    refuse(place, `must be an object in { }, not ${shown(value)}`);
  return value as Record<string, unknown>;
}

export function checkFields(
  value: unknown,
  fields: Fields,
  place: string,
): Record<string, unknown> {
  const source = checkObject(value, place);
  const prefix = place && `${place}.`;
  for (const name in source)
    if (!Object.hasOwn(fields, name)) refuseField(prefix, name, Object.keys(fields));
  const result: Record<string, unknown> = {};
  for (const name in fields) {
    const rule = fields[name];
    const { [name]: given = rule.default } = source;
    if (given === undefined) {
      if (rule.required) refuse(prefix + name, 'is missing');
    } else if (!rule.quiet || given !== rule.default) {
      const checked = checkValue(given, rule, prefix + name);
      if (!goesUnsaid(rule, checked)) result[name] = checked;
    }
  }
  return result;
}

export function checkValue(value: unknown, rule: Rule, place: string): unknown {
  const must = (what: string): never => refuse(place, `must be ${what}, not ${shown(value)}`);
  switch (rule.type) {
    case 'object':
      return checkFields(value, rule.fields, place);
    case 'array':
      if (!Array.isArray(value)) return must('a list in [ ]');
      if (value.length > rule.most)
        refuse(place, `has ${value.length} items, and the limit is ${rule.most}`);
      if (value.length < (rule.least ?? 0))
        refuse(place, `has ${value.length} items, and needs at least ${rule.least}`);
      return Array.from(value, (item, index) => checkValue(item, rule.of, `${place}[${index}]`));
    case 'variant': {
      const type: Rule = { type: 'choice', among: Object.keys(rule.variants) };
      const chosen = checkValue(checkObject(value, place).type, type, `${place}.type`) as string;
      return checkFields(value, { type, ...rule.variants[chosen] }, place);
    }
    case 'choice':
      return rule.among.includes(value as string) ? value : must(`one of ${rule.among.join(', ')}`);
    case 'reference':
      return checkValue(value, typeof value === 'string' ? rule.id : rule.index, place);
    case 'json': {
      // Each value takes a character at least, so the copying can stop early.
      const budget = { left: rule.most };
      const copy = copyJson(value, place, rule.deepest, budget);
      if (budget.left < 0 || JSON.stringify(copy).length > rule.most)
        refuse(place, `is longer than the limit of ${rule.most} characters of JSON`);
      return copy;
    }
    case 'boolean':
      return typeof value === 'boolean' ? value : must('true or false');
    case 'string':
      return typeof value === 'string' && value.length <= rule.most
        ? value
        : must(`text of at most ${rule.most} characters`);
    default:
      if (typeof value !== 'number' || !Number.isFinite(value)) return must('a finite number');
      if (rule.type === 'integer' && !Number.isInteger(value)) must('a whole number');
      if (rule.above && value <= 0) must('above 0');
      if (value < rule.min) must(`at least ${rule.min}`);
      if (value > rule.max) must(`at most ${rule.max}`);
      // JSON can't hold −0, so a saved scene would differ from the one that ran.
      return value + 0;
  }
}

/** JSON would silently change or drop anything but plain data, so the rest is refused. */
function copyJson(
  value: unknown,
  place: string,
  levels: number,
  budget: { left: number },
): unknown {
  if (--budget.left < 0) return null;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  // A plain object's prototype has none of its own, whichever window it came from.
  const isPlain =
    typeof value === 'object' && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
  if (!isPlain && !Array.isArray(value))
    refuse(
      place,
      `must be plain JSON, not ${typeof value === 'object' ? 'an instance of a class' : shown(value)}`,
    );
  if (levels === 0) refuse(place, 'is nested too deeply, or holds itself');
  if (Array.isArray(value))
    return Array.from(value, (item, index) =>
      copyJson(item, `${place}[${index}]`, levels - 1, budget),
    );
  // Unlike assignment, `fromEntries` makes "__proto__" a field like any other.
  return Object.fromEntries(
    Object.entries(value as object)
      .filter(([, item]) => item !== undefined)
      .map(([name, item]) => [
        name,
        copyJson(item, `${place}.${name.slice(0, 40)}`, levels - 1, budget),
      ]),
  );
}
