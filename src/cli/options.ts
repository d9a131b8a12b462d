import { parseArgs } from 'node:util';

/** A mistake in how the command was used. Its message is one line for the user. */
export class UsageError extends Error {}

/** Every option takes a value, which may start with a minus. */
export function readOptions<Name extends string>(
  args: string[],
  names: readonly Name[],
): { options: Partial<Record<Name, string>>; words: string[] } {
  const known = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  const { tokens, values, positionals } = parseArgs({
    args,
    options: known,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(known, token.name)) {
      throw new UsageError(
        `There is no option ${token.rawName}. The options are ${names.map((name) => `--${name}`).join(', ')}.`,
      );
    }
    if (!token.value || token.value.startsWith('--'))
      throw new UsageError(`${token.rawName} needs a value.`);
  }
  return { options: values as Partial<Record<Name, string>>, words: positionals };
}

/** A decimal or a fraction within a range. */
export function readNumber(name: string, text: string, min: number, max: number): number {
  const [top, bottom = '1', ...more] = text.split('/');
  const value = top.trim() && more.length === 0 ? Number(top) / Number(bottom) : NaN;
  if (!(value >= min && value <= max))
    throw new UsageError(`--${name} must be a number from ${min} to ${max}, not "${text}".`);
  return value;
}
