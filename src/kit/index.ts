// All that a figure file needs from the kit.
export * from './effects.ts';
export * from './figure.ts';
export * from './format.ts';
export type * from './game.ts';
export * from './input.ts';
export { mix, type Paint, type Role } from './palette.ts';
export { choice, clampToBox, point, range, text, toggle, type Values } from './params.ts';
export type * from './shape-types.ts';
export * from './shapes.ts';
export * from './things.ts';
