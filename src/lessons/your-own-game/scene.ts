// The program's canvas and its things, for figures, exercises and the worksheet to draw.
import { rectangle, type Box, type Drawing } from '../../kit/index.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { subtract, type Vec2 } from '../../physics/math/vector.ts';
import { takeFixedSteps } from '../../physics/motion/fixed-step.ts';

export const CANVAS: Box = { x: 0, y: 0, width: 640, height: 480 };
export const BRICK: Box = { x: 84, y: 120, width: 72, height: 22 };
export const RADIUS = 9;
export const STEP_RATE = 60;
/** How far the ball goes to the right in a step, and the paddle in a second or for a keydown. */
export const [BALL_STEP, PADDLE_SPEED, NUDGE] = [3, 420, 16];

export function drawBrick(box: Box): Drawing {
  return rectangle(box, { role: 'muted', fillRole: 'wood', fill: 1, width: 1, corner: 1.5 });
}

/** The arrow from a brick's closest point to p, and the axis along which it is longer. */
export function gapTo(p: Vec2, brick: Box): { gap: Vec2; axis: 'x' | 'y' } {
  const gap = subtract(p, closestPointOnBox(p, brick));
  return { gap, axis: Math.abs(gap.x) > Math.abs(gap.y) ? 'x' : 'y' };
}

/** How many fixed steps each of a screen's first frames takes. */
export function stepsInFrames(hertz: number, frames: number): number[] {
  let owed = 0;
  return Array.from({ length: frames }, () => {
    const taken = takeFixedSteps({ world: 0, owed }, (n) => n + 1, 1 / hertz, 1 / STEP_RATE);
    owed = taken.owed;
    return taken.world;
  });
}
