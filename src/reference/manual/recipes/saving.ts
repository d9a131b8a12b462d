import { World } from '../../../physics/index.ts';
import type { Pointer, ScoredGame } from '../game.ts';

interface Saving extends ScoredGame {
  saved?: string;
}

export function start(): Saving {
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 600 },
    bounds: { width: 480, height: 320 },
  });
  for (let x = 110; x <= 390; x += 40) {
    world.add('bodies', {
      position: { x, y: 280 },
      shapes: [{ type: 'box', width: 10, height: 80 }],
      friction: 0.3,
    });
  }
  world.push('bodies', 0, { x: 50, y: 0 }, { x: 110, y: 245 });
  return { world, score: 0 };
}

export function update(game: Saving, pointer: Pointer): void {
  if (pointer.down && game.saved) {
    const { scene, score } = JSON.parse(game.saved);
    game.world = new World(scene);
    game.score = score;
    return;
  }
  const { world } = game;
  world.step(1 / 60);
  game.score += world.hits.length;
  if (!game.saved && game.score >= 5) {
    const scene = world.toScene();
    game.saved = JSON.stringify({ scene, score: game.score });
  }
}
