import { expect, test } from 'vitest';
import { defineFigure, range } from '../../../../src/kit/index.ts';
import { HISTORY_BYTES } from '../../../../src/kit/run/history.ts';
import { Run } from '../../../../src/kit/run/run.ts';
import {
  readFigurePermalink,
  writeFigurePermalink,
} from '../../../../src/kit/share/figure-permalink.ts';
import { drive } from '../../../support/figures.ts';

const walker = (ballast) =>
  defineFigure({
    title: 'A walker',
    view: { x: 0, y: 0, width: 1000, height: 100 },
    params: { pace: range(1, { label: 'Pace', min: 0, max: 9, step: 1, effect: 'live' }) },
    simulation: {
      dt: 1 / 60,
      init: () => ({ position: { x: 0, y: 0 }, ballast: new Uint8Array(ballast) }),
      step: (state, { pace }) => (state.position = { x: state.position.x + pace, y: 0 }),
    },
    draw: () => null,
    describe: () => '',
  });
const xOf = (run) => run.settle().situation().state.position.x;

test('a live change is replayed, shared, and dropped when the past is changed', async () => {
  const run = drive(new Run(walker(0)), 40);
  run.set({ pace: 5 });
  expect(xOf(drive(run, 40))).toBe(240);
  expect(
    xOf(
      new Run(
        run.figure,
        await readFigurePermalink(run.figure, await writeFigurePermalink(run.figure, run.moment())),
      ),
    ),
  ).toBe(240);
  run.player.seek(35);
  expect([xOf(run), run.params.pace]).toEqual([35, 1]);
  expect([xOf(drive(run, 10)), run.params.pace]).toEqual([65, 5]);
  run.set({ pace: 0 });
  expect([xOf(drive(run, 10)), run.player.playback.head]).toEqual([65, 55]);
});

test('between steps a position glides', () => {
  const run = new Run(walker(0)).settle();
  run.player.play();
  const shown = [0, 1, 2, 3].map(() => {
    run.player.tick(1 / 240, () => false);
    return Number(xOf(run).toFixed(6));
  });
  expect(shown).toEqual([0.25, 0.5, 0.75, 1]);
});

test('a device that runs out of time goes slower, and owes nothing', () => {
  const { player } = new Run(walker(0)).settle();
  player.play();
  for (let frame = 0; frame < 10; frame++) player.tick(0.1, () => true);
  player.tick(0, () => false);
  expect(player.step).toBe(10);
});

test('ten minutes of a heavy state stay under the cap, and what is kept still rewinds', () => {
  const run = new Run(walker(800_000));
  const { history } = run.settle().player.playback;
  drive(run, 36_000, (controller, step) => {
    controller.pointers.set(1, {
      id: 1,
      x: step,
      y: 0,
      down: false,
      touch: false,
      frame: { x: 0, y: 0 },
    });
    if (history.bytes > HISTORY_BYTES) expect.fail(`${history.bytes} bytes at step ${step}`);
  });
  run.player.seek(0);
  expect(xOf(run)).toBe(history.first);
  expect([history.first > 30_000, history.first < 35_500]).toEqual([true, true]);
});

test.each([0.1, 1])('frame times rounded to %f ms still give one step a frame', (grain) => {
  const { player } = new Run(walker(0)).settle();
  player.play();
  player.tick(0, () => false);
  const timeOf = (frame) => (Math.round((frame * 1000) / 60 / grain) * grain) / 1000;
  const steps = Array.from({ length: 600 }, (_, frame) => {
    const before = player.step;
    player.tick(timeOf(frame + 2) - timeOf(frame + 1), () => false);
    return player.step - before;
  });
  expect(new Set(steps)).toEqual(new Set([1]));
});
