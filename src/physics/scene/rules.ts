// The words that the scene format is written in.

export type Rule = {
  readonly required?: true;
  readonly default?: unknown;
  /** Left out while it has its default, so that a scene that doesn't use it never shows it. */
  readonly quiet?: true;
} & (
  | {
      readonly type: 'number' | 'integer';
      readonly min: number;
      readonly max: number;
      readonly above?: true;
    }
  | { readonly type: 'boolean' }
  | { readonly type: 'string'; readonly most: number }
  | { readonly type: 'choice'; readonly among: readonly string[] }
  /** An item of another list: its index if it is a number, and its id if it is text. */
  | { readonly type: 'reference'; readonly index: Rule; readonly id: Rule }
  /** Any JSON, of at most this many characters and levels. */
  | { readonly type: 'json'; readonly most: number; readonly deepest: number }
  | { readonly type: 'object'; readonly fields: Fields }
  /** An object whose `type` says which other fields it has. */
  | { readonly type: 'variant'; readonly variants: Readonly<Record<string, Fields>> }
  | { readonly type: 'array'; readonly least?: number; readonly most: number; readonly of: Rule }
);
export type Fields = Readonly<Record<string, Rule>>;
export type ListRule = Extract<Rule, { type: 'array' }> & { readonly fields: Fields };

export const number = (min: number, max: number): Rule => ({ type: 'number', min, max });
export const positive = (min: number, max: number): Rule => ({
  type: 'number',
  min,
  max,
  above: true,
});
export const required = (rule: Rule): Rule => ({ ...rule, required: true });
export const or = (value: unknown, rule: Rule): Rule => ({ ...rule, default: value });
export const quiet = <R extends Rule>(rule: R): R => ({ ...rule, quiet: true });
export const flag = (value: boolean): Rule => ({ type: 'boolean', default: value });
export const object = (fields: Fields): Rule => ({ type: 'object', fields });

export function vector(most: number): Rule {
  const part = required(number(-most, most));
  return object({ x: part, y: part });
}

export function list(most: number, fields: Fields): ListRule {
  return { type: 'array', most, of: object(fields), fields, default: [] };
}

export function goesUnsaid(rule: Rule, value: unknown): boolean {
  return !!rule.quiet && (Array.isArray(value) ? value.length === 0 : value === rule.default);
}
