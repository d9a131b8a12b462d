import { World } from '../../../physics/index.ts';
import type { Game, Pointer } from '../game.ts';

const serve = { position: { x: 60, y: 150 }, velocity: { x: 0, y: 0 } };

export function start(): Game {
  const pivot = { x: 180, y: 240 };
  const a = { x: 0, y: 0 };
  const b = { x: 100, y: 0 };
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 500 },
    bounds: { width: 480, height: 320 },
  });
  world.add('balls', {
    ...serve,
    id: 'ball',
    radius: 10,
    restitution: 0.3,
  });
  world.add('segments', {
    a: { x: 0, y: 160 },
    b: { x: 178, y: 230 },
    group: 'table',
  });
  world.add('bodies', {
    id: 'flipper',
    position: pivot,
    angle: 0.45,
    shapes: [{ type: 'capsule', a, b, radius: 8 }],
    mass: 20,
    restitution: 0.3,
    // The ramp ends at the flipper, and mustn't jam it.
    ignores: ['table'],
  });
  world.add('hinges', {
    id: 'pivot',
    from: 'flipper',
    at: pivot,
    limits: { min: -0.9, max: 0 },
  });
  return { world };
}

export function update({ world }: Game, pointer: Pointer): void {
  const speed = pointer.down ? -8 : 8;
  world.set('hinges', 'pivot', { motor: { speed, torque: 5e7 } });
  world.step(1 / 60);
  if (world.get('balls', 'ball').position.y > 305)
    world.set('balls', 'ball', serve);
}
