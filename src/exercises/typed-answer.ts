// Reads a number as people type it. Where it could mean two things, it gives both.
import { toDegrees, toRadians } from '../physics/math/trig.ts';
import { evaluate } from './arithmetic.ts';

export type Reading = { readonly values: readonly number[] } | { readonly problem: string };

const LONGEST = 80;
const UNIT_NAMES: readonly [string, RegExp][] = [
  ['°', /^(°|º|o|degs?|degrees?)$/],
  ['rad', /^(rads?|radians?)$/],
  ['%', /^(%|per ?cent)$/],
  ['px', /^(px|pixels?|units?)$/],
  ['s', /^(s|secs?|seconds?)$/],
  ['px/s', /^(px|pixels?) ?(\/|per|a) ?(s|sec|second)$/],
];

function unitNamed(text: string): string {
  const tidy = text.replace(/\.$/, '').replaceAll('²', '^2');
  return (
    UNIT_NAMES.find(([, pattern]) => pattern.test(tidy))?.[0] ??
    tidy
      .replace(/pixels?/, 'px')
      .replace(/ (per|a) /, '/')
      .replaceAll(' ', '')
      .replace(/s$/, '')
  );
}

/** How to turn a value in one unit into another, or null if they measure different things. */
function converter(from: string, to: string): ((value: number) => number) | null {
  if (from === '' || from === to || (to === '' && from !== '%' && from !== '°' && from !== 'rad'))
    return (value) => value;
  if (from === '%' && to === '') return (value) => value / 100;
  if (from === 'rad' && to === '°') return toDegrees;
  return from === '°' && to === 'rad' ? toRadians : null;
}

function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replaceAll('²', '^2')
    .replaceAll('º', '°')
    .normalize('NFKC')
    .replace(/^.*[=≈~]/, '')
    .replace(/[−–—]/g, '-')
    .replace(/[×·⋅]|(?<=[\d)] ?)x(?= ?[\d(-])/g, '*')
    .replace(/[÷⁄]/g, '/')
    .replaceAll('**', '^')
    .replaceAll('√', 'sqrt')
    .replaceAll('π', 'pi')
    .replace(/math\./g, '')
    .trim();
}

/** The ways to read its commas, points and spaces. */
function spellings(sum: string): string[] {
  const joined = sum
    .replace(/(?<![\d.,/])(\d+) +(\d+) ?\/ ?(\d+)/g, '($1+$2/$3)')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '');
  const grouped = (mark: string): RegExp =>
    new RegExp(`(?<![\\d.,])[1-9]\\d{0,2}([${mark}]\\d{3})+(?![\\d${mark}])`, 'g');
  const english = joined.replace(grouped(','), (digits) => digits.replaceAll(',', ''));
  if (!joined.includes(',')) return [english];
  const continental = joined
    .replace(grouped('.'), (digits) => digits.replaceAll('.', ''))
    .replace(/,(?=\d)/g, '.');
  // In 1,234.5 a point follows the comma, so the comma can't be the decimal mark.
  return /,\d+[.,]/.test(joined) ? [english] : [english, continental];
}

export function readAnswer(typed: string, unit = ''): Reading {
  if (typed.trim() === '') return { problem: 'Type a number first.' };
  const [, sum, written] =
    /^((?:sqrt|pi(?!x)|\de[+-]?\d|[^a-z°%])*)(.*)$/s.exec(tidy(typed.slice(0, LONGEST))) ?? [];
  const values = spellings(sum)
    .flatMap((spelling) => [evaluate(spelling, true), evaluate(spelling, false)])
    .filter(Number.isFinite);
  if (values.length === 0 || typed.length > LONGEST || /(?<!\^)\d/.test(written)) {
    return {
      problem: 'That doesn’t read as one number. You can type 2.6, 13/5 or sqrt(2), for example.',
    };
  }
  const convert = converter(unitNamed(written.trim()), unitNamed(unit.toLowerCase()));
  if (!convert)
    return {
      problem: `Which unit did you mean? Give this one ${unit ? `in ${unit === '°' ? 'degrees' : unit}` : 'as a plain number'}.`,
    };
  return { values: [...new Set(values.map((value) => Number(convert(value).toPrecision(12))))] };
}
