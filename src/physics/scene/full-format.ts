// The whole scene file: the basic format, with bodies, hinges and what their solver remembers.
import { BASIC_FORMAT, FARTHEST, REFERENCE, TAG_FIELDS, type Format } from './format.ts';
import { flag, list, number, object, or, quiet, required, vector, type Rule } from './rules.ts';
import type { ItemKind } from './types.ts';

/** Of the walls, and of anything that is given none. */
export const PLAIN_FRICTION = 0.6;
export const FASTEST_SPIN = 1e4;
export const LARGEST_ANGLE = 1e9;
export const MOST_SHAPES_EACH = 256;
export const MOST_SHAPES = 100_000;
export const MOST_POLYGON_POINTS = 32;
/** No number that the solver remembers is saved as more than this. */
export const LARGEST_REMEMBERED = 1e30;
/** A body's `motion` column indexes this. */
export const MOTIONS = ['free', 'driven', 'fixed'] as const;
export const ITEM_KINDS = [
  'balls',
  'segments',
  'pegs',
  'joints',
  'links',
  'bodies',
  'hinges',
] as const;

function describeShape(): Rule {
  const { radius } = BASIC_FORMAT.items.balls.fields;
  const offset = vector(1e6);
  return {
    type: 'variant',
    variants: {
      box: { width: radius, height: radius, offset },
      circle: { radius, offset },
      capsule: { a: required(offset), b: required(offset), radius },
      polygon: {
        points: required({ type: 'array', least: 3, most: MOST_POLYGON_POINTS, of: offset }),
      },
    },
  };
}

function describeFormat(): Format<ItemKind> {
  const { position, velocity, mass } = BASIC_FORMAT.items.balls.fields;
  const { restitution, friction } = BASIC_FORMAT.items.pegs.fields;
  const angle = number(-LARGEST_ANGLE, LARGEST_ANGLE);
  const spin = number(-FASTEST_SPIN, FASTEST_SPIN);
  const remembered = (least: number, most: number): Rule => ({
    type: 'array',
    least,
    most,
    of: number(-LARGEST_REMEMBERED, LARGEST_REMEMBERED),
  });
  const bodies = list(20_000, {
    position,
    shapes: required({ type: 'array', least: 1, most: MOST_SHAPES_EACH, of: describeShape() }),
    angle: or(0, angle),
    velocity,
    spin: or(0, spin),
    motion: or('free', { type: 'choice', among: MOTIONS }),
    mass,
    friction: or(PLAIN_FRICTION, friction),
    restitution,
    sensor: flag(false),
    asleep: quiet(flag(false)),
    restedFor: quiet(or(0, number(0, LARGEST_REMEMBERED))),
    ...TAG_FIELDS,
  });
  const hinges = list(20_000, {
    from: required(REFERENCE),
    to: REFERENCE,
    at: required(vector(FARTHEST)),
    motor: object({ speed: required(spin), torque: required(number(0, LARGEST_REMEMBERED)) }),
    limits: object({ min: required(angle), max: required(angle) }),
    ...TAG_FIELDS,
    memory: remembered(10, 10),
  });
  const items = { ...BASIC_FORMAT.items, bodies: quiet(bodies), hinges: quiet(hinges) };
  const memory = object({ touches: remembered(0, 5e6), visits: remembered(0, 5e6) });
  return { ...BASIC_FORMAT, items, scene: { ...BASIC_FORMAT.scene, ...items, memory } };
}

export const FORMAT = /* @__PURE__ */ describeFormat();
