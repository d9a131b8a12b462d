import { clamp } from '../../physics/math/scalar.ts';
import { vec, type Vec2 } from '../../physics/math/vector.ts';
import { easeTowards } from '../../physics/motion/ease.ts';
import { DT } from './crossing.ts';
import { MARGIN } from './levels.ts';

export const VIEW = { x: 0, y: 0, width: 560, height: 316 };
export const NARROW_VIEW = { x: 0, y: 0, width: 320, height: 330 };
export const CURSOR_EASING = 0.35;
export const CAMERA_EASING = 0.1;
export const TRAIL_POINTS = 10;
/** The share of the picture, at each side, in which the pointer scrolls it. */
export const EDGE = 0.09;

export interface Follower {
  position: Vec2;
  target: Vec2;
}

export function followerAt(position: Vec2): Follower {
  return { position, target: position };
}

export function follow(follower: Follower, easing: number): void {
  follower.position = easeTowards(follower.position, follower.target, easing, DT);
}

/** A short gap is shown closer, where there is room. */
export function zoomFor(gap: number, narrow: boolean): number {
  return narrow ? 1 : clamp(VIEW.width / (gap + 2 * MARGIN), 1, 1.2);
}

export function halfWidthFor(gap: number, narrow: boolean): number {
  return (narrow ? NARROW_VIEW : VIEW).width / zoomFor(gap, narrow) / 2;
}

/** The nearest place to `x` from which the camera sees nothing beyond the world's ends. */
export function cameraWithin(x: number, gap: number, narrow: boolean): Vec2 {
  const play = Math.max(0, gap / 2 + MARGIN - 20 - halfWidthFor(gap, narrow));
  return vec(clamp(x, gap / 2 - play, gap / 2 + play), 6);
}
