// A field's rule, in words.
import { isPoint } from '../../kit/define/values.ts';
import type { Fields, Rule } from '../../physics/scene/rules.ts';
import type { FieldTable } from './fields.ts';

export interface FieldRow {
  readonly name: string;
  readonly meaning: string;
  readonly unit?: string;
  /** What it is if it is left out, or null if it can't be. */
  readonly absent: string | null;
  readonly range: string;
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A long run of zeros is written as a power of ten. */
export function amount(value: number): string {
  if (value < 0) return `−${amount(-value)}`;
  if (value === 0 || (value >= 1e-3 && value < 1e6)) return value.toLocaleString('en-GB');
  const [digits, power] = value.toExponential().split('e');
  const raised = String(Number(power))
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  return `${digits === '1' ? '' : `${digits} × `}10${raised}`;
}

function isVector(rule: Rule): boolean {
  return rule.type === 'object' && 'x' in rule.fields;
}

function rangeOf(rule: Rule): string {
  switch (rule.type) {
    case 'number':
      return rule.min === -rule.max
        ? `±${amount(rule.max)}`
        : `${amount(rule.min)} to ${amount(rule.max)}`;
    case 'integer':
      return rule.min === rule.max
        ? `always ${amount(rule.min)}`
        : `a whole number, ${amount(rule.min)} to ${amount(rule.max)}`;
    case 'boolean':
      return 'true or false';
    case 'string':
      return `text of up to ${amount(rule.most)} characters`;
    case 'choice':
      return rule.among.map((choice) => `'${choice}'`).join(', ');
    case 'reference':
      return 'an index or an id';
    case 'json':
      return `JSON of up to ${amount(rule.most)} characters and ${rule.deepest} levels`;
    case 'object':
      return isVector(rule)
        ? `{ x, y }, ${rangeOf(rule.fields.x)}`
        : `{ ${Object.keys(rule.fields).join(', ')} }`;
    case 'variant':
      return 'a shape';
    case 'array': {
      const { least = 0, most, of } = rule;
      const length = least === most ? amount(most) : `${least} to ${amount(most)}`;
      return `a list of ${length}, each ${rangeOf(of)}`;
    }
  }
}

function written(value: unknown): string {
  if (isPoint(value)) return `(${value.x}, ${value.y})`;
  if (Array.isArray(value)) return `[${value.join(', ')}]`;
  return typeof value === 'string' ? `'${value}'` : String(value);
}

/** Every field by its path. A vector counts as one, and so does what only the engine writes. */
export function pathsOf(fields: Fields, prefix = ''): [path: string, rule: Rule][] {
  return Object.entries(fields).flatMap(([name, rule]) => [
    [prefix + name, rule] as [string, Rule],
    ...(rule.type === 'object' && !isVector(rule) && name !== 'memory'
      ? pathsOf(rule.fields, `${name}.`)
      : []),
  ]);
}

export function rowsOf({ anchor, rules, notes }: FieldTable): FieldRow[] {
  return pathsOf(rules).map(([name, rule]) => {
    if (!notes?.[name]) throw new Error(`The manual has no note on ${name}, in ${anchor}`);
    const [meaning, unit, otherwise = 'none'] = notes[name];
    const absent = rule.default === undefined ? otherwise : written(rule.default);
    return { name, meaning, unit, absent: rule.required ? null : absent, range: rangeOf(rule) };
  });
}
