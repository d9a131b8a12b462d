// JSON as people write it: comments and trailing commas are fine, and a fault has a line and column.
import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { SceneError } from './check.ts';

const DEEPEST = 16;
/** Several times what the largest scene of balls, joints and links holds. */
const MOST_VALUES = 3_000_000;
const A_VALUE = 'a value';
const A_NAME = 'a field name in quotes';
const BAD_TEXT = 'this text has a stray backslash or control character';

/** What jsonc-parser is shown. It has the same length, so values are read from the original. */
function disguised(text: string): string {
  // It takes over 30 bytes for each blank of a run, so long runs are broken by a mark.
  const marked = text.replace(/[^\S\r\n]{32}/g, ' #'.padEnd(32));
  // It knows no white space beyond JSON's, and no NaN or Infinity, which the checker refuses by name.
  return marked
    .replace(/[^\S \t\r\n]/g, ' ')
    .replace(/\bNaN\b/g, '111')
    .replace(/\bInfinity\b/g, '11111111');
}

export function parseLooseJson(text: string): unknown {
  const open: { items: unknown[] | Map<string, unknown>; field: string }[] = [];
  let whole: unknown;
  let values = 0;
  let wanted = A_VALUE;

  function fail(fault: string, at: number): never {
    const lines = text.slice(0, at).split(/\r\n|\r|\n/);
    throw new SceneError(
      `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${fault}`,
    );
  }

  function unexpected(at: number): never {
    const found = /^(?:[\w.+-]+|[^])/u.exec(text.slice(at, at + 30))?.[0] ?? '';
    // To jsonc-parser, `true;` is one word.
    if (wanted === A_VALUE && /^(true|false|null)$/.test(found)) {
      keep(null);
      unexpected(at + found.length);
    }
    const hint = /[“”‘’']/.test(found) ? ' (use straight double quotes)' : '';
    const instead = found ? `found ${JSON.stringify(found)}${hint}` : 'the file ends';
    fail(`expected ${wanted}, but ${instead}`, at);
  }

  function stringAt(at: number, length: number): string {
    try {
      return JSON.parse(text.slice(at, at + length)) as string;
    } catch {
      return fail(BAD_TEXT, at);
    }
  }

  function checkLimits(at: number): void {
    if (open.length > DEEPEST) fail(`nested more than ${DEEPEST} deep`, at);
    if (++values > MOST_VALUES) fail(`more than ${MOST_VALUES} values`, at);
  }

  function keep(value: unknown): void {
    const parent = open.at(-1);
    if (!parent) {
      whole = value;
      wanted = 'the end of the file';
    } else if (Array.isArray(parent.items)) {
      parent.items.push(value);
      wanted = '"," or "]"';
    } else {
      parent.items.set(parent.field, value);
      wanted = '"," or "}"';
    }
  }

  function begin(items: unknown[] | Map<string, unknown>, at: number): void {
    checkLimits(at);
    open.push({ items, field: '' });
    wanted = Array.isArray(items) ? A_VALUE : A_NAME;
  }

  function end(at: number): void {
    if (at === text.length) unexpected(at);
    const { items } = open[open.length - 1];
    open.pop();
    keep(Array.isArray(items) ? items : Object.fromEntries(items));
  }

  const visitor: JSONVisitor = {
    onArrayBegin: (at) => begin([], at),
    onObjectBegin: (at) => begin(new Map(), at),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty(_, at, length) {
      const parent = open[open.length - 1];
      parent.field = stringAt(at, length);
      if (parent.items instanceof Map && parent.items.has(parent.field))
        fail(`the field ${JSON.stringify(parent.field.slice(0, 40))} is given twice`, at);
      wanted = '":"';
    },
    onSeparator(separator) {
      wanted = separator === ',' && open.at(-1)?.items instanceof Map ? A_NAME : A_VALUE;
    },
    onLiteralValue(value: unknown, at, length) {
      checkLimits(at);
      if (typeof value !== 'number')
        return keep(typeof value === 'string' ? stringAt(at, length) : value);
      // `007` and `10px` are each one mistake, not a number and then a mistake.
      if (/[\w.]/.test(text.charAt(at + length))) unexpected(at);
      keep(Number(text.slice(at, at + length)));
    },
    onError(code, at) {
      const isOurMark = /\s/.test(text.charAt(at));
      if (isOurMark) return;
      const error = printParseErrorCode(code);
      if (error === 'UnexpectedEndOfComment') fail('this comment is never closed', at);
      if (text[at] !== '"' || (wanted !== A_VALUE && wanted !== A_NAME)) unexpected(at);
      fail(error === 'UnexpectedEndOfString' ? 'this text has no closing quote' : BAD_TEXT, at);
    },
  };
  visit(disguised(text), visitor, { allowTrailingComma: true });
  return whole;
}
