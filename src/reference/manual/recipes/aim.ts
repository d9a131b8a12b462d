import {
  add,
  normalize,
  reflect,
  scale,
  subtract,
  World,
} from '../../../physics/index.ts';
import type { Game, Pointer } from '../game.ts';

interface Aiming extends Game {
  wasDown: boolean;
}

export function start(): Aiming {
  const world = new World({
    version: 1,
    bounds: { width: 480, height: 320 },
    pegs: [{ position: { x: 340, y: 130 }, radius: 40 }],
    segments: [
      { a: { x: 250, y: 280 }, b: { x: 420, y: 240 }, radius: 5 },
    ],
  });
  world.add('balls', {
    id: 'cue',
    position: { x: 80, y: 190 },
    radius: 11,
    braking: 160,
  });
  return { world, wasDown: false };
}

export function update(game: Aiming, pointer: Pointer): void {
  const { world } = game;
  world.step(1 / 60);
  const { position, radius } = world.get('balls', 'cue');
  const aim = normalize(subtract(pointer.position, position));
  const motion = scale(aim, 600);
  const hit = world.cast(position, motion, { radius });
  game.line = [];
  if (hit) {
    const stop = add(position, scale(motion, hit.t));
    const onward = scale(reflect(aim, hit.normal), 70);
    game.line = [position, stop, add(stop, onward)];
  }
  if (game.wasDown && !pointer.down)
    world.push('balls', 'cue', scale(aim, 420));
  game.wasDown = pointer.down;
}
