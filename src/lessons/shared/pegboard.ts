// The scene that Part I keeps coming back to: two pegs, their band, and a balloon, on graph paper.
import {
  band,
  label,
  peg,
  point,
  type Box,
  type Drawing,
  type HandleRule,
} from '../../kit/index.ts';
import type { Segment } from '../../physics/geometry/segment.ts';
import { distance, subtract, type Vec2 } from '../../physics/math/vector.ts';

export const BOARD = {
  view: { x: -4.5, y: -1.2, width: 18, height: 9.7 },
  narrow: { x: -1, y: -1.2, width: 11.4, height: 9.8 },
};

/** Tidy numbers in the formulas, and a pull towards the crossings of the grid. */
export const ON_GRID = { step: 0.1, magnet: 1, keyStep: 0.5 };

export function pegParam(name: string, { x, y }: Vec2, within?: Box): ReturnType<typeof point> {
  return point(x, y, { label: `Peg $${name}$`, role: 'surface', term: name, within, ...ON_GRID });
}

export function balloonParam({ x, y }: Vec2, within?: Box): ReturnType<typeof point> {
  return point(x, y, { label: 'Balloon $p$', role: 'ball', term: 'p', within, ...ON_GRID });
}

/** Handles for a figure that needs its band to have a length: neither peg comes nearer than this. */
export function pegsApart(least = 1): Record<'a' | 'b', HandleRule<Segment, Vec2>> {
  return {
    a: { from: (to, { a, b }) => (distance(to, b) < least ? a : to) },
    b: { from: (to, { a, b }) => (distance(to, a) < least ? b : to) },
  };
}

/** The band and its named pegs. */
export function peggedBand(a: Vec2, b: Vec2, { twang = 0, pegRadius = 0.15 } = {}): Drawing {
  return [
    band(a, b, { term: 'band', twang }),
    peg(a, pegRadius, { term: 'a' }),
    peg(b, pegRadius, { term: 'b' }),
    label(a, '$a$', { role: 'surface', term: 'a', side: subtract(a, b), gap: 12 }),
    label(b, '$b$', { role: 'surface', term: 'b', side: subtract(b, a), gap: 12 }),
  ];
}
