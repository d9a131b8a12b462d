// Reads a number as people type it. Where it could mean two things, it gives both.
import { toDegrees } from '../physics/math/trig.ts';
import { evaluate } from './arithmetic.ts';
import { converter } from './units.ts';

export type Reading = { readonly values: readonly number[] } | { readonly problem: string };

const LONGEST = 80;
const UNREADABLE =
  'That doesn’t read as one number. You can type 2.6, 13/5 or sqrt(2), for example.';
const LEAD_IN =
  /^(.*[=≈~]|\s|it is|it['’]s|about|around|roughly|nearly|approx(imately|\.)?|circa|ca?\.)*/;

/** Raised and lowered digits are dealt with first, since normalising sets them on the line. */
function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(LEAD_IN, '')
    .replace(/[\s.,;?…]+$/, '')
    .replace(/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/[º˚ᵒ∘]|(?<=[\d)] ?)(?<![×x*·⋅] ?10)⁰$/g, '°')
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^($&)')
    .replace(/[₀-₉]/g, '_$&')
    .normalize('NFKC')
    .replace(/[−\p{Pd}]/gu, '-')
    .replace(/[⋅∙•]/g, '·')
    .replace(/[×✕∗]|(?<=[\d)] ?)x(?= ?[\d(-])|(?<!\d)·|·(?!\d)|·(?=10\^)/g, '*')
    .replace(/[÷⁄∕]/g, '/')
    .replaceAll('**', '^')
    .replaceAll('√', 'sqrt')
    .replaceAll('π', 'pi')
    .replace(/math\./g, '')
    .trim();
}

/** The ways to read its commas, points and spaces. */
function groupings(sum: string): string[] {
  const joined = sum
    .replace(/(?<![\d.,/])(\d+) +(\d+) ?\/ ?(\d+)/g, '($1+$2/$3)')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '');
  const grouped = (mark: string): RegExp =>
    new RegExp(`(?<![\\d.,])[1-9]\\d{0,2}([${mark}]\\d{3})+(?![\\d${mark}])`, 'g');
  const english = joined.replace(grouped(','), (digits) => digits.replaceAll(',', ''));
  const continental = joined
    .replace(grouped('.'), (digits) => digits.replaceAll('.', ''))
    .replace(/,(?=\d)/g, '.');
  // In 1,234.5 a point follows the comma, so the comma can't be the decimal mark.
  if (/,\d+[.,]/.test(joined)) return [english];
  // 3.606 is how this site writes a decimal. The 0 of 1.250 is needed only if it means thousands.
  return /,|\.\d\d0(?!\d)|\.\d{3}\./.test(joined) ? [english, continental] : [english];
}

function spellings(sum: string): string[] {
  // A raised dot between digits is a decimal point in Britain, and a product elsewhere.
  return (
    [sum.replaceAll('·', '.'), sum.replaceAll('·', '*')]
      // Pasting 10⁻¹ as plain text can leave 10-1.
      .flatMap((text) => [text.replace(/(?<=\* ?10)-(?=\d+\s*$)/, '^-'), text])
      .flatMap(groupings)
  );
}

export function readAnswer(typed: string, unit = ''): Reading {
  if (typed.trim() === '') return { problem: 'Type a number first.' };
  if (typed.length > LONGEST) return { problem: UNREADABLE };
  const [, sum, written] =
    /^((?:sqrt|pi(?!x)|\de[+-]?\d|[^\p{L}°%])*)(.*)$/su.exec(tidy(typed)) ?? [];
  const values = spellings(sum)
    .flatMap((spelling) => [evaluate(spelling, true), evaluate(spelling, false)])
    .filter(Number.isFinite);
  if (values.length === 0 || /(?<!\^\(?-?)\d/.test(written)) return { problem: UNREADABLE };
  const convert = converter(written, unit);
  if (typeof convert === 'string') return { problem: convert };
  // An angle with π in it is usually in radians.
  const inRadians = unit === '°' && !written && sum.includes('pi') ? values.map(toDegrees) : [];
  const readings = [...inRadians, ...values.map(convert)].filter(Number.isFinite);
  if (readings.length === 0) return { problem: UNREADABLE };
  return { values: [...new Set(readings.map((value) => Number(value.toPrecision(12))))] };
}
