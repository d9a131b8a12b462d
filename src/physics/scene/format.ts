// The scene file as data, as far as `BasicWorld` reads it: full-format.ts has the rest. The checker,
// the JSON Schema and the world's storage all follow it.
import { ZERO } from '../math/vector.ts';
import {
  flag,
  list,
  number,
  object,
  or,
  positive,
  quiet,
  required,
  vector,
  type Fields,
  type ListRule,
  type Rule,
} from './rules.ts';
import type { BasicKind, ItemKind } from './types.ts';

export const SCENE_VERSION = 1;
/** No coordinate goes past this: in open space, a body that gets there stops. */
export const FARTHEST = 1e9;
/** The most that either part of a velocity can be. */
export const FASTEST = 1e7;

export interface Format<Kind extends ItemKind = BasicKind> {
  readonly items: Record<Kind, ListRule> & Partial<Record<ItemKind, ListRule>>;
  readonly settings: Fields;
  readonly scene: Fields;
}

const NAME: Rule = { type: 'string', most: 200 };

/** The fields that any item may have. */
export const TAG_FIELDS: Fields = {
  id: NAME,
  data: { type: 'json', most: 10_000, deepest: 10 },
  group: NAME,
  ignores: { type: 'array', most: 32, of: NAME, default: [], quiet: true },
};

export const REFERENCE: Rule = {
  type: 'reference',
  index: { type: 'integer', min: 0, max: FARTHEST },
  id: NAME,
};

function describeFormat(): Format {
  const position = required(vector(FARTHEST));
  const velocity = or(ZERO, vector(FASTEST));
  const mass = or(1, positive(1e-6, 1e9));
  const side = required(positive(1e-3, FARTHEST));
  const length = number(0, 3 * FARTHEST);
  const surface = {
    restitution: number(0, 2),
    friction: number(0, 100),
    sensor: quiet(flag(false)),
    ...TAG_FIELDS,
  };
  const items = {
    balls: list(50_000, {
      position,
      radius: required(positive(1e-3, 1e6)),
      velocity,
      mass,
      restitution: or(1, number(0, 1)),
      hangsFrom: vector(FARTHEST),
      stringLength: length,
      braking: quiet(or(0, number(0, 1e9))),
      ...TAG_FIELDS,
    }),
    segments: list(10_000, { a: position, b: position, radius: or(0, number(0, 1e6)), ...surface }),
    pegs: list(10_000, { position, radius: required(number(0, 1e6)), ...surface }),
    joints: list(50_000, { position, velocity, mass, pinned: flag(false), ...TAG_FIELDS }),
    links: list(100_000, {
      from: required(REFERENCE),
      to: required(REFERENCE),
      length,
      compliance: or(0, number(0, 1e6)),
      breakingStrain: positive(1e-9, 1e6),
      solid: flag(true),
      ...TAG_FIELDS,
    }),
  };
  const settings: Fields = {
    gravity: or(ZERO, vector(1e6)),
    bounds: object({ width: side, height: side }),
    ballsCollide: flag(true),
    damping: or(0, number(0, 1)),
    substeps: or(16, { type: 'integer', min: 1, max: 200 }),
    sleep: quiet(flag(true)),
  };
  const version = required({ type: 'integer', min: 1, max: SCENE_VERSION });
  return { items, settings, scene: { version, title: NAME, ...settings, ...items } };
}

export const BASIC_FORMAT = /* @__PURE__ */ describeFormat();
