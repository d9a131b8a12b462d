import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paddleAngle, steerOffPaddle } from '../../../../src/physics/arcade/paddle-angle.ts';
import { moveAndSteer } from '../../../../src/physics/arcade/steer.ts';
import {
  angleWithoutClamp,
  steerByReversing,
  steerOnEveryTouch,
  stopAtPaddle,
} from '../../../../src/physics/flawed/steering-slips.ts';
import { distanceToBox } from '../../../../src/physics/geometry/box.ts';
import { distance, length, vec } from '../../../../src/physics/math/vector.ts';

const paddle = { x: -16, y: -40, width: 16, height: 80, facing: 1 } as const;
const between = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const ballAt = (x: number, y: number, vx: number, vy: number) => ({
  position: vec(x, y),
  velocity: vec(vx, vy),
  radius: 10,
});

test('offset 20 on a paddle 80 high, at speed 300', () => {
  const angle = paddleAngle(20, 80);
  expect(angle).toBeCloseTo(Math.PI / 8, 12);
  const shot = steerOffPaddle(vec(-180, 240), angle, 1);
  expect(shot.x).toBeCloseTo(277.164, 3);
  expect(shot.y).toBeCloseTo(114.805, 3);
});

test('beyond an end the clamp holds the angle, and without it the angle grows', () => {
  expect(paddleAngle(45, 80)).toBe(Math.PI / 4);
  expect(paddleAngle(-45, 80)).toBe(-Math.PI / 4);
  expect(angleWithoutClamp(45, 80, 45)).toBe(50.625);
});

test('a paddle with no height sends the ball level', () => {
  expect(paddleAngle(0, 0)).toBe(0);
  expect(paddleAngle(5, 0)).toBe(0);
});

test('a shot keeps its speed, forgets its direction, and is steered only once', async () => {
  await fc.assert(
    fc.property(
      between(1, 900),
      between(-900, 900),
      between(-60, 60),
      fc.constantFrom<1 | -1>(1, -1),
      (across, up, offset, facing) => {
        const angle = paddleAngle(offset, 80);
        const shot = steerOffPaddle(vec(-across * facing, up), angle, facing);
        const speed = Math.hypot(across, up);
        expect(shot.x).toBeCloseTo(facing * speed * Math.cos(angle), 7);
        expect(shot.y).toBeCloseTo(speed * Math.sin(angle), 7);
        expect(steerOffPaddle(shot, 0.3, facing)).toBe(shot);
      },
    ),
  );
});

test('without the approach check, a leaving ball is turned back or aimed again', () => {
  expect(steerByReversing(vec(300, 0), 0).x).toBe(-300);
  expect(steerOnEveryTouch(vec(180, 240), 0, 1).x).toBe(300);
});

test('the rest of the step goes along the new direction', () => {
  const start = ballAt(20, 20, -300, 0);
  const { position } = moveAndSteer(start, 1 / 6, paddle).ball;
  expect(position.x).toBeCloseTo(10 + 40 * Math.cos(Math.PI / 8), 6);
  expect(position.y).toBeCloseTo(20 + 40 * Math.sin(Math.PI / 8), 6);
  expect(distance(stopAtPaddle(start, 1 / 6, paddle).position, vec(10, 20))).toBeCloseTo(0, 9);
});

test('the ends and the back reflect', () => {
  expect(moveAndSteer(ballAt(-8, 60, -3, -100), 0.2, paddle).ball.velocity).toEqual(vec(-3, 100));
  expect(moveAndSteer(ballAt(-40, 20, 100, 5), 0.2, paddle).ball.velocity).toEqual(vec(-100, 5));
});

test('from any side a ball ends outside, at its old speed, and never wedges', async () => {
  await fc.assert(
    fc.property(
      between(-60, 60),
      between(-80, 80),
      between(-30, 15),
      between(-55, 55),
      (x, y, toX, toY) => {
        fc.pre(distanceToBox(vec(x, y), paddle) > 10);
        const start = ballAt(x, y, toX - x, toY - y);
        const { ball, bounces } = moveAndSteer(start, 2, paddle);
        expect(bounces.length).toBeLessThanOrEqual(2);
        expect(distanceToBox(ball.position, paddle)).toBeGreaterThan(10 - 1e-6);
        expect(length(ball.velocity)).toBeCloseTo(length(start.velocity), 7);
      },
    ),
    { numRuns: 2000 },
  );
});
