import { expect, test } from 'vitest';
import { applyChanges, bounceSystem } from '../../../../src/physics/arcade/bounce-system.ts';
import { steerOffPaddle } from '../../../../src/physics/arcade/paddle-angle.ts';
import { near, v } from '../../../support/worlds.ts';

const ball = { position: v(8, 20), velocity: v(-300, 400) };
const other = { position: v(0, 0), velocity: v(0, 0), bouncer: { height: 80, speed: 500 } };
const collision = { ball, other, facing: 1, depth: 2 };

test('its change gives the lesson’s bounce, and adds to another system’s in either order', () => {
  const [bounce, wind] = [bounceSystem(collision), { position: v(0, 0), velocity: v(0, -30) }];
  const { x, y } = steerOffPaddle(ball.velocity, Math.PI / 8, 1);
  for (const changes of [
    [bounce, wind],
    [wind, bounce],
  ]) {
    const { position, velocity } = applyChanges(ball, changes);
    expect([position, near(velocity)]).toEqual([v(10, 20), near(v(x, y - 30))]);
  }
});

test('it says nothing of a ball that is leaving, or of a thing that is no bouncer', () => {
  expect(bounceSystem({ ...collision, facing: -1 })).toBeNull();
  expect(bounceSystem({ ...collision, other: ball })).toBeNull();
});
