// What the painters are given: a few primitives, in screen pixels.
import type { Paint } from '../draw/palette.ts';
import type { Box } from '../draw/shape-types.ts';
import type { Span } from '../text/markup.ts';

export interface PathMark {
  readonly kind: 'path';
  /** SVG path data. */
  readonly d: string;
  readonly stroke: Paint;
  readonly width: number;
  readonly dash: readonly number[];
  readonly fill: Paint;
  readonly fillOpacity: number;
  readonly fade?: { readonly to: Paint; readonly top: number; readonly bottom: number };
  readonly opacity: number;
}

/** How many numbers each member of a crowd has: x, y and a radius, two ends, or four corners. */
export const STRIDES = { discs: 3, strokes: 4, quads: 8 } as const;

export interface CrowdMark {
  readonly kind: keyof typeof STRIDES;
  readonly data: Float32Array;
  readonly paint: Paint;
  readonly width: number;
  readonly opacity: number;
}

export interface TextMark {
  readonly kind: 'text';
  readonly spans: readonly Span[];
  readonly box: Box;
  /** Which part of the box the text keeps to: 0 its left, 0.5 its middle, 1 its right. */
  readonly align: number;
  readonly size: number;
  readonly bold: boolean;
  readonly halo: boolean;
  readonly paint: Paint;
  readonly opacity: number;
}

export interface ClipMark {
  readonly kind: 'clip';
  readonly box: Box;
  readonly marks: readonly Mark[];
}

export type Mark = PathMark | CrowdMark | TextMark | ClipMark;

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly marks: readonly Mark[];
  /** The terms that its shapes answer to. */
  readonly terms: ReadonlySet<string>;
}

export function baselineOf({ box, size }: TextMark): number {
  return box.y + box.height / 2 + size * 0.35;
}
