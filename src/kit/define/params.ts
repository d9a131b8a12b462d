// One declaration gives a param its control or handle, its typed field and its place in a link.
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Role } from '../draw/palette.ts';
import type { Box } from '../draw/shape-types.ts';

interface Common {
  /** Its name for readers, in label markup. */
  readonly label: string;
  readonly role?: Role;
  readonly term?: string;
  /** No control or handle: only cases and links set it. */
  readonly hidden?: boolean;
  /** Belongs to this reader, so it is left out of links. */
  readonly private?: boolean;
  /**
   * What a change does to a simulation. `restart`, the default, runs it again (to the same step,
   * if it has a set length); `live` carries on; `view` is for params that only the picture reads.
   */
  readonly effect?: 'restart' | 'live' | 'view';
}

export interface PointParam extends Common {
  readonly kind: 'point';
  readonly value: Vec2;
  /** The values it may take. By default, its panel's view. */
  readonly within?: Box;
  /** What entered values are rounded to. By default, about a screen pixel. */
  readonly step?: number;
  /** How far an arrow key moves it. */
  readonly keyStep?: number;
  /** A drag that comes close to a multiple of this snaps to it. */
  readonly magnet?: number;
  readonly panel?: string;
}

export interface RangeParam extends Common {
  readonly kind: 'range';
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit?: string;
  /** Spaces the slider by ratios. `min` must be above 0. */
  readonly log?: boolean;
  /** Shown in place of the number and unit. */
  readonly format?: (value: number) => string;
}

export interface ToggleParam extends Common {
  readonly kind: 'toggle';
  readonly value: boolean;
}

export interface ChoiceParam<T extends string = string> extends Common {
  readonly kind: 'choice';
  readonly value: T;
  readonly options: Readonly<Record<T, string>>;
}

/** Data with no control, such as a design built in a game. */
export interface TextParam extends Common {
  readonly kind: 'text';
  readonly value: string;
  readonly accepts: (text: string) => boolean;
}

export type Param = PointParam | RangeParam | ToggleParam | ChoiceParam | TextParam;
export type Params = Readonly<Record<string, Param>>;
export type Value = Param['value'];
export type Values<P extends Params = Params> = { readonly [K in keyof P]: P[K]['value'] };

type Options<P> = Omit<P, 'kind' | 'value'>;

export function point(x: number, y: number, options: Options<PointParam>): PointParam {
  return { kind: 'point', value: { x, y }, ...options };
}

export function range(value: number, options: Options<RangeParam>): RangeParam {
  return { kind: 'range', value, ...options };
}

export function toggle(value: boolean, options: Options<ToggleParam>): ToggleParam {
  return { kind: 'toggle', value, ...options };
}

export function choice<T extends string>(
  value: NoInfer<T>,
  options: Options<ChoiceParam<T>>,
): ChoiceParam<T> {
  return { kind: 'choice', value, ...options };
}

export function text(value: string, options: Options<TextParam>): TextParam {
  return { kind: 'text', value, hidden: true, ...options };
}

export function defaultsOf(params: Params): Values {
  return Object.fromEntries(Object.entries(params).map(([name, { value }]) => [name, value]));
}
