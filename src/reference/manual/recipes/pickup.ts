import { World } from '../../../physics/index.ts';
import type { Pointer, ScoredGame } from '../game.ts';

export function start(): ScoredGame {
  const world = new World({
    version: 1,
    gravity: { x: 0, y: 500 },
    bounds: { width: 480, height: 320 },
  });
  world.add('balls', {
    id: 'player',
    position: { x: 30, y: 290 },
    velocity: { x: 200, y: -460 },
    radius: 13,
    restitution: 0.5,
  });
  for (let x = 90; x <= 390; x += 50) {
    for (const y of [90, 170])
      world.add('pegs', {
        position: { x, y },
        radius: 9,
        sensor: true,
      });
  }
  return { world, score: 0 };
}

export function update(game: ScoredGame, pointer: Pointer): void {
  const { world } = game;
  if (pointer.down) world.drag('balls', 'player', pointer.position);
  else world.release();
  world.step(1 / 60);
  const coins = world.entered
    .filter(({ visitor }) => visitor.id === 'player')
    .map(({ sensor }) => sensor);
  game.score += coins.length;
  world.removeAll(coins);
}
