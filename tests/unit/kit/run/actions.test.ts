import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadFigure } from '../../../../src/catalog/figures.ts';
import { act } from '../../../../src/kit/run/actions.ts';
import { Run } from '../../../../src/kit/run/run.ts';
import { takeFixedSteps } from '../../../../src/physics/motion/fixed-step.ts';

const never = () => false;

async function after(id, ...actions) {
  const run = new Run(await loadFigure(id)).settle();
  for (const action of actions) act(run, action);
  return run;
}

test('both parts of a point can be typed between two frames', async () => {
  const typed = (part, value) => ({ type: 'type', name: 'p', part, value });
  const run = await after('distance-to-a-line/verdict', typed('x', 7), typed('y', 1));
  expect(run.params.p).toEqual({ x: 7, y: 1 });
});

test('a case glides there, unless the reader takes over', async () => {
  const id = 'distance-to-a-line/verdict';
  const [name, { params }] = Object.entries((await loadFigure(id)).cases)[0];
  const glide = { type: 'case', case: name, glide: true };
  const [left, taken] = [await after(id, glide), await after(id, glide)];
  for (const run of [left, taken]) run.tick(0.1, never);
  expect(left.params).not.toMatchObject(params);
  act(taken, { type: 'set', params: { p: { x: 3, y: 3 } } });
  for (const run of [left, taken]) run.tick(1, never);
  expect(left.params).toMatchObject(params);
  expect([taken.params.p, left.busy, taken.busy]).toEqual([{ x: 3, y: 3 }, false, false]);
});

test('Play answers a banner, which is gone before the next step is taken', async () => {
  expect((await after('play/pong')).banner().buttons[0].label).toBe('Start');
  const run = await after('play/pong', { type: 'togglePlay' });
  expect([run.banner(), run.player.playing]).toEqual([null, true]);
});

test('a player’s work outlives Reset', async () => {
  const run = await after(
    'play/bridge',
    { type: 'press', action: 'Gorge' },
    { type: 'step', by: 1 },
  );
  act(run, { type: 'reset' });
  expect(run.settle().situation().level.name).toBe('Gorge');
});

test('the player takes the steps that the lesson’s fixed-step loop would', async () => {
  const figure = await loadFigure('home/toy');
  const { dt } = figure.simulation;
  const milliseconds = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(milliseconds, (frames) => {
      const run = new Run(figure).settle();
      act(run, { type: 'resume' });
      // It starts a step ahead, to have two states to draw between, and takes one 1.5 ms early.
      let timed = { world: run.player.step, owed: dt + 0.0015 };
      for (const frame of frames) {
        run.tick(frame / 1000, never);
        timed = takeFixedSteps(timed, (step) => step + 1, frame / 1000, dt);
        expect(run.player.step).toBe(timed.world);
      }
    }),
    { numRuns: 40 },
  );
});

test('Play carries on from a shared moment, and begins a posed one again', async () => {
  const id = 'distance-to-a-line/thin-air';
  const moment = { ...(await after(id)).opening, step: 71 };
  const shared = await after(id, { type: 'open', moment }, { type: 'togglePlay' });
  const reset = await after(
    id,
    { type: 'step', by: -1 },
    { type: 'reset' },
    { type: 'togglePlay' },
  );
  expect([shared.player.step, reset.player.step]).toEqual([71, 0]);
});

test('a game is earned only if the reader played all of it', async () => {
  const opened = async (step, ...actions) => {
    const moment = { ...(await after('play/pong')).opening, step };
    return (await after('play/pong', { type: 'open', moment }, ...actions)).earned;
  };
  expect(await opened(50)).toBe(false);
  expect(await opened(50, { type: 'set', params: { maths: true } })).toBe(false);
  expect(await opened(50, { type: 'press', action: 'restart' })).toBe(true);
  expect(await opened(50, { type: 'reset' })).toBe(true);
  expect(await opened(0)).toBe(true);
});
