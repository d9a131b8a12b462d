import { expect, test } from 'vitest';
import { World, type Scene, type Vec2 } from '../../../src/physics/index.ts';
import { PRESETS } from '../../../src/sandbox/presets.ts';
import { gameFromScene } from '../../../src/workshop/from-scene.ts';
import { hostGame, type HostedGame } from '../../support/game-host.ts';

const open = (scene: Scene): HostedGame => hostGame('scene', 1, gameFromScene(scene));
const onScreen = (game: HostedGame, point: Vec2): Vec2 =>
  game.read(`add(scale(subtract(${JSON.stringify(point)}, middle), zoom), xy(320, 240))`);

test.each(Object.keys(PRESETS))('the %s preset runs as it does in the sandbox', (name) => {
  const world = new World(PRESETS[name].make());
  const game = open(world.toScene());
  game.play({}, 5);
  for (let i = 0; i < 5; i++) world.step(1 / 60);
  expect(game.world.toScene()).toEqual(world.toScene());
  expect(game.words()).toContain('Drag things');
});

test('whatever a scene says stays text', () => {
  const text = '"a": 1,`${x}`\\";\n*/ </script> \u2028 $& ';
  const data: unknown = JSON.parse(
    `{"__proto__": {"a": 1}, "b c": [1, 2], ${JSON.stringify(text)}: 1}`,
  );
  const pegs = [{ position: { x: 0, y: 0 }, radius: 1, id: 'a,b: "c"', data }];
  const scene = { version: 1, title: text, pegs } as const;
  expect(open(scene).read('JSON.stringify(SCENE)')).toBe(JSON.stringify(scene));
});

test.each([0.01, 100])('a scene of size %d fits, and what is loose can be dragged', (size) => {
  const at = (x: number, y: number): Vec2 => ({ x: x * size, y: y * size });
  for (const kind of ['balls', 'bodies', 'joints'] as const) {
    const game = open({
      version: 1,
      balls: [{ position: at(-50, 0), radius: 4 * size }],
      bodies: [
        { position: at(0, 30), shapes: [{ type: 'box', width: 9 * size, height: 9 * size }] },
      ],
      joints: [{ position: at(50, -30) }],
    });
    const place = (): Vec2 => onScreen(game, game.world.get(kind, 0).position);
    const from = place();
    expect(Math.abs(from.x - 320) < 320 && Math.abs(from.y - 240) < 240).toBe(true);
    game.play({ fingers: [from] });
    game.play({ fingers: [{ x: from.x + 40, y: from.y }] }, 60);
    expect(place().x - from.x).toBeCloseTo(40, 0);
    game.play({ keys: ['KeyR'] });
    expect(place()).toEqual(from);
  }
});

test('an empty scene runs', () => {
  const game = open({ version: 1 });
  game.play({ fingers: [{ x: 1, y: 1 }] });
  expect(game.read('zoom')).toBe(0.8);
});
