// The scene file as data. The checker, the JSON Schema and the world's storage all follow it.
import { ZERO } from '../math/vector.ts';
import type { ItemKind } from './types.ts';

export const SCENE_VERSION = 1;
/** No coordinate goes past this: in open space, a body that gets there stops. */
export const FARTHEST = 1e9;
/** The most that either part of a velocity can be. */
export const FASTEST = 1e7;

export type Rule = { readonly required?: true; readonly default?: unknown } & (
  | {
      readonly type: 'number' | 'integer';
      readonly min: number;
      readonly max: number;
      readonly above?: true;
    }
  | { readonly type: 'boolean' }
  | { readonly type: 'string'; readonly most: number }
  | { readonly type: 'object'; readonly fields: Fields }
  | { readonly type: 'array'; readonly most: number; readonly fields: Fields }
);
export type Fields = Readonly<Record<string, Rule>>;

const number = (min: number, max: number): Rule => ({ type: 'number', min, max });
const positive = (min: number, max: number): Rule => ({ type: 'number', min, max, above: true });
const required = (rule: Rule): Rule => ({ ...rule, required: true });
const or = (value: unknown, rule: Rule): Rule => ({ ...rule, default: value });
const flag = (value: boolean): Rule => ({ type: 'boolean', default: value });

function vector(most: number): Rule {
  const part = required(number(-most, most));
  return { type: 'object', fields: { x: part, y: part } };
}

function list(most: number, fields: Fields): Rule & { fields: Fields; most: number } {
  return { type: 'array', most, fields, default: [] };
}

function describeFormat(): Record<'items', Record<ItemKind, ReturnType<typeof list>>> &
  Record<'settings' | 'scene', Fields> {
  const position = required(vector(FARTHEST));
  const velocity = or(ZERO, vector(FASTEST));
  const mass = or(1, positive(1e-6, 1e9));
  const radius = required(positive(1e-3, 1e6));
  const joint = required({ type: 'integer', min: 0, max: FARTHEST });
  const side = required(positive(1e-3, FARTHEST));
  const length = number(0, 3 * FARTHEST);
  const items = {
    balls: list(50_000, {
      position,
      radius,
      velocity,
      mass,
      restitution: or(1, number(0, 1)),
      hangsFrom: vector(FARTHEST),
      stringLength: length,
    }),
    segments: list(10_000, { a: position, b: position, radius: or(0, number(0, 1e6)) }),
    pegs: list(10_000, { position, radius: required(number(0, 1e6)) }),
    joints: list(50_000, { position, velocity, mass, pinned: flag(false) }),
    links: list(100_000, {
      from: joint,
      to: joint,
      length,
      compliance: or(0, number(0, 1e6)),
      breakingStrain: positive(1e-9, 1e6),
      solid: flag(true),
    }),
  };
  const settings: Fields = {
    gravity: or(ZERO, vector(1e6)),
    bounds: { type: 'object', fields: { width: side, height: side } },
    ballsCollide: flag(true),
    damping: or(0, number(0, 1)),
    substeps: or(16, { type: 'integer', min: 1, max: 200 }),
  };
  const version = required({ type: 'integer', min: 1, max: SCENE_VERSION });
  return {
    items,
    settings,
    scene: { version, title: { type: 'string', most: 200 }, ...settings, ...items },
  };
}

export const FORMAT = /* @__PURE__ */ describeFormat();
export const ITEM_KINDS = ['balls', 'segments', 'pegs', 'joints', 'links'] as const;
