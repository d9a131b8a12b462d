// What each field of a scene means. Its default and range are read from the format's own rules.
import { TAG_FIELDS } from '../../physics/scene/format.ts';
import { FORMAT, ITEM_KINDS } from '../../physics/scene/full-format.ts';
import type { Fields } from '../../physics/scene/rules.ts';
import type { ItemKind } from '../../physics/scene/types.ts';

/** `absent` says what leaving it out does, where the format has no default. */
export type Note = readonly [meaning: string, unit?: string, absent?: string];
type Notes = Readonly<Record<string, Note>>;

export interface FieldTable {
  readonly anchor: string;
  readonly title: string;
  /** How many a world may hold. */
  readonly most?: number;
  readonly rules: Fields;
  /** By name, with a dot before each part of an object. */
  readonly notes: Notes;
}

const SAVED: Note = [
  'Written by `toScene`, so that a saved world goes on exactly. Leave it as it is.',
];
const VELOCITY: Note = ['How fast it moves, and which way.', 'px/s'];
const MASS: Note = ['In any unit, so long as you keep to one.'];
const SENSOR: Note = ['Whether it only reports what comes and goes, and stops nothing.'];
const SURFACE: Notes = {
  restitution: [
    'Used in place of that of whatever hits it. Above 1, it adds speed.',
    '',
    'the mover’s',
  ],
  friction: ['Its grip, which only bodies feel.', '', '0.6'],
  sensor: SENSOR,
};

// prettier-ignore
const SCENE: Notes = {
  version: ['The version of the scene format.'],
  title: ['A name for the scene.'],
  gravity: ['The acceleration of everything that is free to fall.', 'px/s²'],
  bounds: ['Four walls, with the top left corner at (0, 0). Their friction is 0.6.', '', 'open space'],
  'bounds.width': ['From the left wall to the right.', 'px'],
  'bounds.height': ['From the top wall to the bottom.', 'px'],
  ballsCollide: ['Whether balls hit each other.'],
  damping: ['The share of its velocity that a freely moving thing loses each second.'],
  substeps: ['How many pieces a step is cut into for links, piles and bodies. More is stiffer and slower.'],
  sleep: ['Whether bodies at rest may sleep.'],
  memory: SAVED,
};

const TAGS: Notes = {
  id: ['A name that serves wherever an index does. It is unique in its list.'],
  data: ['Anything of your own, kept and handed back.'],
  group: ['The group that it belongs to.'],
  ignores: ['The groups that it passes through.'],
};

// prettier-ignore
const ITEMS: Readonly<Record<ItemKind, Notes>> = {
  balls: {
    position: ['Its centre.', 'px'],
    radius: ['Half its width.', 'px'],
    velocity: VELOCITY,
    mass: MASS,
    restitution: ['The share of its speed into a surface that a bounce gives back.'],
    hangsFrom: ['The fixed end of a string that it swings on. Set it to `undefined` to cut the string.', 'px'],
    stringLength: ['The furthest that it can go from `hangsFrom`.', 'px', 'as placed'],
    braking: ['Slows it at a steady rate, down to a dead stop.', 'px/s²'],
  },
  segments: {
    a: ['One end.', 'px'],
    b: ['The other end.', 'px'],
    radius: ['Half its thickness.', 'px'],
    ...SURFACE,
  },
  pegs: { position: ['Its centre.', 'px'], radius: ['Half its width.', 'px'], ...SURFACE },
  joints: {
    position: ['Where it is.', 'px'],
    velocity: VELOCITY,
    mass: MASS,
    pinned: ['Whether it stays where it is put.'],
  },
  links: {
    from: ['The joint at one end.'],
    to: ['The joint at the other.'],
    length: ['The length that it tries to keep.', 'px', 'as placed'],
    compliance: ['How far it stretches for each unit of force. 0 is a rod, and more is a softer spring.', 's²/mass'],
    breakingStrain: ['The stretch or squeeze, as a share of its length, past which it breaks. Give it some compliance too.', '', 'never breaks'],
    solid: ['Whether balls and bodies hit it.'],
  },
  bodies: {
    position: ['The origin that its shapes are given about.', 'px'],
    shapes: ['Its boxes, circles, capsules and polygons, which move as one.'],
    angle: ['How far it is turned, clockwise.', 'rad'],
    velocity: ['The velocity of its centre of mass.', 'px/s'],
    spin: ['How fast it turns about its centre of mass, clockwise.', 'rad/s'],
    motion: ['Whether forces move it, you do, or nothing does.'],
    mass: ['That of the whole body, whatever its size. It is spread evenly over the shapes.'],
    friction: ['Its grip. Two things grip by the square root of the product of theirs, so 0 slides on anything.'],
    restitution: ['Its bounce, at most 1 if it is free. A driven or fixed body’s is used in place of the mover’s.', '', '0 if free, or else the mover’s'],
    sensor: SENSOR,
    asleep: ['Whether it is sleeping. The world keeps this up to date.'],
    restedFor: ['How long it has been still. The world keeps this up to date.', 's'],
  },
  hinges: {
    from: ['The body that turns.'],
    to: ['The body that it is pinned to.', '', 'the background'],
    at: ['Where the pin is in the world, as the bodies stand.', 'px'],
    motor: ['Turns `from`, relative to `to`.'],
    'motor.speed': ['The spin that it tries for, clockwise.', 'rad/s'],
    'motor.torque': ['The hardest that it can twist.', 'mass·px²/s²'],
    limits: ['How far `from` may turn, relative to `to`, from the angle as placed.'],
    'limits.min': ['The furthest anticlockwise.', 'rad'],
    'limits.max': ['The furthest clockwise. It can’t be below `min`.', 'rad'],
    memory: SAVED,
  },
};

const OFFSET: Note = ['Its centre, from the body’s origin.', 'px', '(0, 0)'];
const SHAPES: Readonly<Record<string, Notes>> = {
  box: {
    width: ['From side to side.', 'px'],
    height: ['From top to bottom.', 'px'],
    offset: OFFSET,
  },
  circle: { radius: ['Half its width.', 'px'], offset: OFFSET },
  capsule: {
    a: ['The centre of one round end, from the body’s origin.', 'px'],
    b: ['The centre of the other.', 'px'],
    radius: ['Half its thickness.', 'px'],
  },
  polygon: {
    points: [
      'Its corners, from the body’s origin, in order either way round. It must be convex.',
      'px',
    ],
  },
};

function without(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

function itemTable(kind: ItemKind): FieldTable {
  const { most, fields } = FORMAT.items[kind];
  const rules = without(fields, Object.keys(TAG_FIELDS));
  return {
    anchor: kind,
    title: kind[0].toUpperCase() + kind.slice(1),
    most,
    rules,
    notes: ITEMS[kind],
  };
}

function shapeTables(): FieldTable[] {
  const { shapes } = FORMAT.items.bodies.fields;
  if (shapes.type !== 'array' || shapes.of.type !== 'variant')
    throw new Error('A body’s shapes are no longer a list of variants');
  return Object.entries(shapes.of.variants).map(([type, rules]) => ({
    anchor: type,
    title: `A shape of type '${type}'`,
    rules,
    notes: SHAPES[type],
  }));
}

export const FIELD_TABLES: readonly FieldTable[] = [
  {
    anchor: 'scene',
    title: 'The scene and its settings',
    rules: without(FORMAT.scene, ITEM_KINDS),
    notes: SCENE,
  },
  { anchor: 'any-item', title: 'Any item', rules: TAG_FIELDS, notes: TAGS },
  ...ITEM_KINDS.flatMap((kind) => [itemTable(kind), ...(kind === 'bodies' ? shapeTables() : [])]),
];
