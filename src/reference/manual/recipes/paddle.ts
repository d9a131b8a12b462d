import { normalize, scale, World } from '../../../physics/index.ts';
import type { Game, Pointer } from '../game.ts';

export function start(): Game {
  const world = new World({
    version: 1,
    bounds: { width: 480, height: 320 },
  });
  world.add('bodies', {
    id: 'paddle',
    motion: 'driven',
    position: { x: 240, y: 280 },
    shapes: [{ type: 'box', width: 100, height: 14 }],
  });
  world.add('balls', {
    id: 'ball',
    position: { x: 100, y: 80 },
    velocity: { x: 150, y: 200 },
    radius: 9,
  });
  return { world };
}

export function update({ world }: Game, pointer: Pointer): void {
  // Stop short of the walls, so that the ball is never crushed.
  const x = Math.max(70, Math.min(pointer.position.x, 410));
  const { position } = world.get('bodies', 'paddle');
  world.drag('bodies', 'paddle', { x, y: 280 }, position);
  world.step(1 / 60);
  const heading = normalize(world.get('balls', 'ball').velocity);
  world.set('balls', 'ball', { velocity: scale(heading, 250) });
}
