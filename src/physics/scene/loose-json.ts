// JSON as people write it: comments and trailing commas are fine, and a fault has a line and column.
import { SceneError } from './check.ts';

const DEEPEST = 16;
/** Several times what the largest scene within the limits holds. */
const MOST_VALUES = 3_000_000;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])/y;
const WORD = /[\w.+-]+|[^]/uy;
const SPACE = /\s*/y;
const LINE_END = /[\r\n]|$/g;
const LITERALS: Readonly<Record<string, unknown>> = {
  true: true,
  false: false,
  null: null,
  NaN,
  Infinity,
  '-Infinity': -Infinity,
};

class Reader {
  private at = 0;
  private values = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  document(): unknown {
    const value = this.value(0);
    if (this.peek()) this.expected('the end of the file');
    return value;
  }

  private fail(fault: string, at = this.at): never {
    const lines = this.text.slice(0, at).split(/\r\n|\r|\n/);
    throw new SceneError(
      `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${fault}`,
    );
  }

  private expected(what: string): never {
    const found = this.match(WORD).slice(0, 30);
    const hint = /[“”‘’']/.test(found) ? ' (use straight double quotes)' : '';
    return this.fail(
      `expected ${what}, but ${found ? `found ${JSON.stringify(found)}${hint}` : 'the file ends'}`,
    );
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0] ?? '';
  }

  /** The next character that matters, or nothing at the end. */
  private peek(): string {
    for (;;) {
      this.at += this.match(SPACE).length;
      if (this.text.startsWith('//', this.at)) {
        LINE_END.lastIndex = this.at;
        this.at = LINE_END.exec(this.text)?.index ?? this.text.length;
      } else if (this.text.startsWith('/*', this.at)) {
        const end = this.text.indexOf('*/', this.at + 2);
        if (end < 0) this.fail('this comment is never closed');
        this.at = end + 2;
      } else return this.text.charAt(this.at);
    }
  }

  private value(depth: number): unknown {
    const next = this.peek();
    if (depth > DEEPEST) this.fail(`nested more than ${DEEPEST} deep`);
    if (++this.values > MOST_VALUES) this.fail(`more than ${MOST_VALUES} values`);
    if (next === '"') return this.string();
    if (next === '{') return this.object(depth);
    if (next === '[') {
      const list: unknown[] = [];
      this.each(']', () => list.push(this.value(depth + 1)));
      return list;
    }
    const number = this.match(NUMBER);
    const word = number || this.match(WORD);
    if (!number && !Object.hasOwn(LITERALS, word)) this.expected('a value');
    this.at += word.length;
    return number ? Number(number) : LITERALS[word];
  }

  private object(depth: number): unknown {
    const fields = new Map<string, unknown>();
    this.each('}', () => {
      if (this.peek() !== '"') this.expected('a field name in quotes');
      const start = this.at;
      const name = this.string();
      if (fields.has(name))
        this.fail(`the field ${JSON.stringify(name.slice(0, 40))} is given twice`, start);
      if (this.peek() !== ':') this.expected('":"');
      this.at++;
      fields.set(name, this.value(depth + 1));
    });
    return Object.fromEntries(fields);
  }

  private each(close: string, readItem: () => void): void {
    this.at++;
    while (this.peek() !== close) {
      readItem();
      if (this.peek() === ',') this.at++;
      else if (this.peek() !== close) this.expected(`"," or "${close}"`);
    }
    this.at++;
  }

  private string(): string {
    const { text, at: start } = this;
    let end = start + 1;
    while (end < text.length && text[end] !== '"' && text[end] !== '\n')
      end += text[end] === '\\' ? 2 : 1;
    if (text[end] !== '"') this.fail('this text has no closing quote');
    this.at = end + 1;
    try {
      return JSON.parse(text.slice(start, this.at)) as string;
    } catch {
      return this.fail('this text has a stray backslash or control character', start);
    }
  }
}

export function parseLooseJson(text: string): unknown {
  return new Reader(text).document();
}
