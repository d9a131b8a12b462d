// All that a figure file needs from the kit.
export * from './draw/effects.ts';
export * from './define/clock.ts';
export * from './define/figure.ts';
export * from './text/format.ts';
export type * from './define/game.ts';
export * from './define/input.ts';
export { mix, type Paint, type Role } from './draw/palette.ts';
export { choice, point, range, text, toggle, type Values } from './define/params.ts';
export type * from './draw/shape-types.ts';
export * from './draw/shapes.ts';
export * from './draw/props.ts';
