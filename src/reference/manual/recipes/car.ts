import { World } from '../../../physics/index.ts';
import type { Game, Pointer } from '../game.ts';

const wheels = { rear: 60, front: 120 };

export function start(): Game {
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 600 },
    bounds: { width: 480, height: 320 },
  });
  const road = [280, 280, 280, 262, 244, 244, 270, 280, 280];
  for (let i = 1; i < road.length; i++) {
    world.add('segments', {
      a: { x: 60 * (i - 1), y: road[i - 1] },
      b: { x: 60 * i, y: road[i] },
    });
  }
  world.add('bodies', {
    id: 'car',
    position: { x: 90, y: 250 },
    mass: 4,
    shapes: [
      { type: 'box', width: 84, height: 18 },
      { type: 'box', width: 40, height: 16, offset: { x: -6, y: -17 } },
    ],
  });
  for (const [id, x] of Object.entries(wheels)) {
    const at = { x, y: 265 };
    world.add('bodies', {
      id,
      position: at,
      shapes: [{ type: 'circle', radius: 15 }],
      friction: 2,
    });
    world.add('hinges', { id, from: id, to: 'car', at });
  }
  return { world };
}

export function update({ world }: Game, pointer: Pointer): void {
  const gap =
    pointer.position.x - world.get('bodies', 'car').position.x;
  const speed = Math.max(-10, Math.min(gap / 6, 10));
  for (const id of Object.keys(wheels))
    world.set('hinges', id, { motor: { speed, torque: 20000 } });
  world.step(1 / 60);
}
