import type { Box } from '../../physics/geometry/box.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Paint } from './palette.ts';

export type { Box };

/** The part of the world that is shown. (x, y) is the corner with the least x and y. */
export interface View extends Box {
  readonly yUp?: boolean;
}

export interface Style {
  /** Ink by default. */
  readonly role?: Paint;
  /** The name by which prose and formulas light this shape. */
  readonly term?: string;
  /** The outline, in screen pixels: 2 by default, 0 for none. */
  readonly width?: number;
  /** The outline in world units instead, for things that have a real thickness. */
  readonly thickness?: number;
  readonly dash?: 'dashed' | 'dotted';
  /** How solidly the inside is painted, from 0 (the default) to 1. */
  readonly fill?: number;
  /** The inside's paint, where it differs from the outline's. */
  readonly fillRole?: Paint;
  /** Fades the inside to this paint, from top to bottom. */
  readonly fadeTo?: Paint;
  readonly opacity?: number;
}

export type Side = 'above' | 'below' | 'left' | 'right' | 'center';

export interface LabelStyle extends Pick<Style, 'role' | 'term' | 'opacity'> {
  /** Where the text sits from its point: a side, or a direction in the world. Above by default. */
  readonly side?: Side | Vec2;
  /** Pixels between the point and the text. */
  readonly gap?: number;
  /** Pixels, y down, added to the point. */
  readonly offset?: Vec2;
  /** Pixels: 14 by default, and never under 12. */
  readonly size?: number;
  readonly bold?: boolean;
  /** Stays put, where other labels step aside to avoid a clash. */
  readonly fixed?: boolean;
  /** Leaves out the rim of panel colour, for text on a fill. */
  readonly bare?: boolean;
  /** Gives away an answer, so slides hide it until it is revealed. */
  readonly readout?: boolean;
}

export interface Axis {
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly ticks?: readonly number[];
  readonly format?: (value: number) => string;
}

/** The closed set of things a figure can draw. */
export type Shape =
  /** `verbs` is SVG's M, L, Q, C and Z, which take 1, 1, 2, 3 and 0 of the points. */
  | { kind: 'path'; verbs: string; points: readonly Vec2[]; style: Style }
  | { kind: 'circle'; center: Vec2; radius: number; inPixels: boolean; style: Style }
  | { kind: 'line'; a: Vec2; b: Vec2; ends: 'arrow' | 'ticks' | 'endless'; style: Style }
  | { kind: 'angle'; at: Vec2; from: Vec2; to: Vec2; square: boolean; size: number; style: Style }
  | { kind: 'label'; at: Vec2; text: string; style: LabelStyle }
  | { kind: 'discs'; data: ArrayLike<number>; style: Style }
  | { kind: 'strokes' | 'quads'; data: ArrayLike<number>; style: Style }
  | { kind: 'grid'; spacing: number; axes: boolean }
  | { kind: 'group'; shapes: Drawing; style: Pick<Style, 'term' | 'opacity'> }
  | { kind: 'local'; at: Vec2; size: Vec2; angle: number; shapes: Drawing }
  | { kind: 'inset'; box: Box; view: View; shapes: Drawing }
  | { kind: 'plot'; x: Axis; y: Axis; box?: Box; shapes: Drawing }
  | { kind: 'panel'; name: string; shapes: Drawing };

/** Shapes, back to front. Lists may nest, and `false` draws nothing, so `hit && dot(p)` works. */
export type Drawing = Shape | false | null | undefined | readonly Drawing[];
