/**
 * Box2D v3's contacts are springs, of 30 Hz by default. Two substeps can't hold that: box2d3-wasm
 * lowers it to 15 by itself, and phaser-box2d has to be told. One substep crushes a pile, and the
 * extra contacts make it no faster than two.
 */
export const LADDER = [
  { substeps: 2, hertz: 15 },
  { substeps: 3, hertz: 30 },
  { substeps: 4, hertz: 30 },
  { substeps: 6, hertz: 45 },
  { substeps: 8, hertz: 60 },
];
