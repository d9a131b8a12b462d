import { World } from '../../../physics/index.ts';
import type { Game, Pointer } from '../game.ts';

export function start(): Game {
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 600 },
    bounds: { width: 480, height: 320 },
  });
  for (let row = 0; row < 5; row++) {
    world.add('bodies', {
      position: { x: 320, y: 300 - 40 * row },
      shapes: [{ type: 'box', width: 40, height: 40 }],
    });
  }
  world.add('balls', {
    id: 'ball',
    position: { x: 50, y: 220 },
    velocity: { x: 420, y: -300 },
    radius: 16,
    mass: 3,
    restitution: 0.6,
  });
  return { world };
}

export function update({ world }: Game, pointer: Pointer): void {
  if (pointer.down) world.drag('balls', 'ball', pointer.position);
  else world.release();
  world.step(1 / 60);
}
