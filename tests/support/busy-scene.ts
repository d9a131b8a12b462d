import { clothAt, gasIn } from '../../src/physics/scene/build.ts';

/** A bit of everything, chaotic enough that one wrong bit soon shows. */
export function busyScene() {
  const bounds = { width: 500, height: 400 };
  return {
    version: 1,
    bounds,
    gravity: { x: 20, y: 400 },
    damping: 0.05,
    balls: gasIn({ width: 500, height: 120 }, 60, 7, 250).map((ball, k) => ({
      ...ball,
      radius: 4 + (k % 4),
      mass: 1 + (k % 3),
      restitution: k % 2 ? 1 : 0.6,
    })),
    segments: [{ a: { x: 0, y: 250 }, b: { x: 140, y: 330 } }],
    pegs: [{ position: { x: 420, y: 260 }, radius: 14 }],
    ...clothAt({ x: 170, y: 170 }, 9, 5, 22, { compliance: 1e-4, breakingStrain: 0.12 }, 4),
  };
}
