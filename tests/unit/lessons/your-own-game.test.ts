import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STAGES } from '../../../src/catalog/stages.ts';
import { numbers } from '../../../src/lessons/your-own-game/numbers.ts';
import { edited } from '../../../src/lessons/your-own-game/program/edits.ts';
import * as scene from '../../../src/lessons/your-own-game/scene.ts';
import { bounceOffPaddle } from '../../../src/physics/arcade/paddle-checks.ts';
import { reflect } from '../../../src/physics/collision/reflect.ts';
import { bounceOffWalls } from '../../../src/physics/collision/walls.ts';
import { distanceToBox } from '../../../src/physics/geometry/box.ts';
import { dot, vec } from '../../../src/physics/math/vector.ts';
import { coast } from '../../../src/physics/motion/ball.ts';
import { stillOf } from '../../../src/site/program-still.ts';

const anyContext = () => new Proxy({}, { get: () => () => {} });

/** A stage's script on a page whose canvas is shown at half size, 160 from the left. */
function open(name: string) {
  const listeners = {};
  let [onFrame, now] = [(_: number) => {}, 0];
  const canvas = {
    style: {},
    getContext: anyContext,
    getBoundingClientRect: () => ({ left: 160, top: 70, width: 320, height: 240 }),
  };
  const page = createContext({
    document: { querySelector: () => canvas },
    addEventListener: (type, listener) => (listeners[type] = listener),
    requestAnimationFrame: (callback) => (onFrame = callback),
  });
  runInContext(STAGES[name].script, page);
  const read = (expression: string) => runInContext(expression, page);
  return {
    read,
    send: (type: string, event = {}) => listeners[type](event),
    frames(count: number, hertz = 60) {
      for (let frame = 0; frame < count; frame++) onFrame((now += 1000 / hertz));
    },
    /** Calls some of its code on this ball, and gives the ball after it. */
    afterCalling(code: string, { position, velocity }) {
      Object.assign(read('ball'), position);
      Object.assign(read('velocity'), velocity);
      read(code);
      const { x, y, radius } = read('ball');
      return { position: vec(x, y), velocity: { ...read('velocity') }, radius };
    },
  };
}

describe.each(Object.entries(STAGES))('the stage %s', (_, stage) => {
  test('runs, and draws its paddle', () => {
    expect(stillOf(stage)).toContain('<rect x="260" y="440" width="120" height="14"');
  });

  test('has a game half that needs only what the workshop supplies', () => {
    const held = new Set(['ArrowLeft']);
    const game = createContext({ keys: held, pressed: held, pointer: { x: 9, down: true } });
    runInContext(stage.code, game);
    expect(() => [game.update(1 / 60), game.draw(anyContext())]).not.toThrow();
    expect(stage.code).not.toMatch(/document|addEventListener|requestAnimationFrame/);
  });
});

test('the article prints every stage, in order', () => {
  const article = readFileSync('src/lessons/your-own-game/article.mdx', 'utf8');
  const printed = [...article.matchAll(/<Stage id="([\w-]+)" \/>/g)].map(([, name]) => name);
  expect(printed).toEqual(Object.keys(STAGES));
});

test('an edit must name one place', () => {
  expect(() => edited('a a', [['a', 'b']])).toThrow('not 2 times');
  expect(() => edited('a', [['c', 'b']])).toThrow('not 0 times');
});

test('the worked numbers', () => {
  expect(numbers).toMatchObject({ at60: '180', at144: '432', paddleStep: '7', onCanvas: '200' });
});

describe('the bugs and their cures', () => {
  test('the ball leaves a streak until the canvas is cleared', () => {
    const balls = (name) => stillOf(STAGES[name]).match(/<circle/g)!.length;
    expect([balls('frames'), balls('clearing')]).toEqual([120, 1]);
  });

  test.each([30, 60, 144])('at %i Hz, only a fixed step keeps the speed', (hertz) => {
    const [tied, fixed] = ['clearing', 'fixed-step'].map((name) => {
      const game = open(name);
      game.frames(hertz, hertz);
      return (game.read('ball.x') - 80) / scene.BALL_STEP;
    });
    expect(tied).toBe(hertz);
    // The program has no slack, so rounding may leave the last step for the next frame.
    const due = scene.stepsInFrames(hertz, hertz).reduce((sum, steps) => sum + steps);
    expect([due - 1, due]).toContain(Math.round(fixed));
  });

  test('a minute in another tab is a quarter of a second', () => {
    const game = open('fixed-step');
    game.frames(1, 1 / 60);
    expect(game.read('ball.x')).toBeCloseTo(80 + 15 * scene.BALL_STEP);
  });

  test('a keydown moves the paddle once, and a held key until it is let go or left', () => {
    const nudged = open('keydown');
    nudged.send('keydown', { code: 'ArrowRight' });
    nudged.frames(20);
    expect(nudged.read('paddle.x')).toBe(260 + scene.NUDGE);
    for (const release of ['keyup', 'blur']) {
      const game = open('keys');
      game.send('keydown', { code: 'ArrowRight' });
      game.frames(1, 1 / 0.21);
      game.send(release, { code: 'ArrowRight' });
      game.frames(20);
      expect(game.read('paddle.x')).toBeCloseTo(260 + 0.2 * scene.PADDLE_SPEED);
    }
  });

  test('a pointer is read in canvas pixels, and only while it is down', () => {
    const game = open('pointer');
    game.send('pointerdown', { clientX: Number(numbers.press), clientY: 100, buttons: 1 });
    game.frames(2);
    expect(game.read('pointer')).toEqual({ x: Number(numbers.onCanvas), y: 60, down: true });
    game.send('pointercancel', { clientX: 0, clientY: 0, buttons: 0 });
    game.frames(2);
    expect(game.read('paddle.x')).toBe(140);
  });
});

describe('its physics is the core’s', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const speed = fc.constantFrom(-300, -120, 60, 300);
  const ballIn = (x, y) =>
    fc.record({
      position: fc.record({ x, y }, { noNullPrototype: true }),
      velocity: fc.record({ x: speed, y: speed }, { noNullPrototype: true }),
      radius: fc.constant(scene.RADIUS),
    });
  const nearWalls = (size) => fc.oneof(whole(9, 15), whole(size - 15, size - 9));

  test('at the walls', async () => {
    const game = open('walls');
    await fc.assert(
      fc.property(ballIn(nearWalls(640), nearWalls(480)), (ball) => {
        const expected = bounceOffWalls(coast(ball, 1 / 60), scene.CANVAS);
        expect(game.afterCalling('update(1 / 60)', ball)).toEqual(expected);
      }),
    );
  });

  test('at the paddle, but for the aim', async () => {
    const game = open('finished');
    const nearEnds = fc.oneof(whole(257, 263), whole(377, 383));
    await fc.assert(
      fc.property(ballIn(nearEnds, whole(428, 452)), (ball) => {
        const { position, velocity } = bounceOffPaddle(ball, game.read('paddle'));
        const aim = velocity === ball.velocity ? velocity.x : 5 * (position.x - 320);
        const after = game.afterCalling('bounceOffPaddle()', ball);
        expect([after.position, after.velocity]).toEqual([position, vec(aim, velocity.y)]);
      }),
      { numRuns: 400 },
    );
  });

  test('at a brick, off the nearer face', async () => {
    const game = open('finished');
    const call = `score = 0; hitBrick(${JSON.stringify(scene.BRICK)})`;
    await fc.assert(
      fc.property(ballIn(whole(72, 168), whole(108, 154)), (ball) => {
        const hit = distanceToBox(ball.position, scene.BRICK) <= ball.radius;
        const { gap, axis } = scene.gapTo(ball.position, scene.BRICK);
        const normal = { x: 0, y: 0, [axis]: Math.sign(gap[axis]) };
        const bounces = hit && dot(normal, ball.velocity) < 0;
        expect(game.afterCalling(call, ball).velocity).toEqual(
          bounces ? reflect(ball.velocity, normal) : ball.velocity,
        );
        expect(game.read('score')).toBe(hit ? 10 : 0);
      }),
      { numRuns: 400 },
    );
  });
});

describe('the finished game', () => {
  test('is won by a player who follows the ball', () => {
    const game = open('finished');
    for (let frame = 0; frame < 60 * 300 && !game.read('ending'); frame += 2) {
      const aim = ((Math.floor(frame / 170) % 7) - 3) * 14;
      game.send('pointermove', { clientX: 160 + (game.read('ball.x') + aim) / 2, buttons: 1 });
      game.frames(2);
    }
    expect(game.read('[ending, score, bricks.size]')).toEqual(['You win!', 240, 0]);
  });

  test('is lost by one who hides in a corner, and then stands still', () => {
    const game = open('finished');
    game.send('keydown', { code: 'ArrowLeft' });
    game.frames(600);
    const ball = { ...game.read('ball') };
    game.frames(60);
    expect(game.read('[ending, paddle.x, ball]')).toEqual(['Game over', 0, ball]);
  });
});
