import { World } from '../../../physics/index.ts';
import type { Pointer, ScoredGame } from '../game.ts';

export function start(): ScoredGame {
  const world = new World({
    version: 1,
    bounds: { width: 480, height: 320 },
  });
  for (const x of [16, 464]) {
    for (const y of [16, 304])
      world.add('pegs', {
        position: { x, y },
        radius: 16,
        sensor: true,
      });
  }
  const ball = { radius: 11, restitution: 0.95, braking: 70 };
  world.add('balls', {
    ...ball,
    id: 'cue',
    position: { x: 176, y: 124 },
    velocity: { x: 272, y: 170 },
  });
  world.add('balls', { ...ball, position: { x: 336, y: 224 } });
  world.add('balls', { ...ball, position: { x: 340, y: 90 } });
  world.add('balls', { ...ball, position: { x: 110, y: 230 } });
  return { world, score: 0 };
}

export function update(game: ScoredGame, pointer: Pointer): void {
  const { world } = game;
  if (pointer.down) world.drag('balls', 'cue', pointer.position);
  else world.release();
  world.step(1 / 60);
  const sunk = world.entered
    .map(({ visitor }) => visitor)
    .filter(({ id }) => id !== 'cue');
  game.score += sunk.length;
  world.removeAll(sunk);
}
