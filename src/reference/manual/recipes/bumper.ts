import { scale, World } from '../../../physics/index.ts';
import type { Pointer, ScoredGame } from '../game.ts';

interface Prize {
  points: number;
}

export function start(): ScoredGame {
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 500 },
    bounds: { width: 480, height: 320 },
  });
  world.add('balls', {
    id: 'ball',
    position: { x: 228, y: 40 },
    radius: 10,
    restitution: 0.6,
  });
  for (const x of [130, 240, 350]) {
    world.add('pegs', {
      position: { x, y: x === 240 ? 220 : 150 },
      radius: 28,
      data: { points: 10 },
    });
  }
  return { world, score: 0 };
}

export function update(game: ScoredGame, pointer: Pointer): void {
  const { world } = game;
  if (pointer.down) world.drag('balls', 'ball', pointer.position);
  else world.release();
  world.step(1 / 60);
  for (const { a, b, normal } of world.hits) {
    if (b.kind !== 'pegs') continue;
    world.push('balls', a.index, scale(normal, 220));
    const { points } = world.get('pegs', b.index).data as Prize;
    game.score += points;
  }
}
