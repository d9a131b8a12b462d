// What every figure promises. A new figure is found by itself, and needs no test of its own for these.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frameNamed, grow, toWorld } from '../../src/kit/render/layout.ts';
import { paintSvg } from '../../src/kit/render/svg-painter.ts';
import { handlesOf, paramsInUse } from '../../src/kit/run/handles.ts';
import { acceptsAll, enterNumber, enterPoint, pointScale } from '../../src/kit/run/param-limits.ts';
import { reportOf } from '../../src/kit/run/report.ts';
import { Run } from '../../src/kit/run/run.ts';
import { HANDLE_MARGIN, stageOf } from '../../src/kit/run/stage.ts';
import { cloneState } from '../../src/kit/run/state.ts';
import { readFigurePermalink, writeFigurePermalink } from '../../src/kit/share/figure-permalink.ts';
import { recordRun } from '../../src/kit/share/recording.ts';
import { plainText } from '../../src/kit/text/markup.ts';
import { allFigures, drive } from '../support/figures.ts';
import { expectSensible, SCREENS } from '../support/sensible.ts';

function anyValue(figure, param) {
  if (param.kind === 'toggle') return fc.boolean();
  if (param.kind === 'choice') return fc.constantFrom(...Object.keys(param.options));
  if (param.kind === 'range') {
    const between = fc
      .double({ min: param.min, max: param.max, noNaN: true })
      .map((value) => enterNumber(param, value));
    return fc.oneof(fc.constantFrom(param.min, param.max, param.value), between);
  }
  return fc.constant(param.value);
}

/** Pulls a grip, presses the game's keys and taps the picture, so that the log has something in it. */
function meddle(run) {
  const { figure } = run;
  return (controller, step) => {
    if (figure.game && step === 0) controller.events.push({ type: 'action', action: 'start' });
    const key = figure.game?.keys[(step >> 3) % figure.game.keys.length];
    controller.keys.clear();
    if (key && step % 8 < 5) controller.keys.add(key);
    if (key && step % 8 === 1) controller.events.push({ type: 'key', key, repeat: false });
    const grip = handlesOf(run).find(({ name }) => figure.simulation.grips?.[name]);
    if (step > 5 && step < 15) grip?.nudge({ x: 1, y: 0 }, false);
    else controller.grips.clear();
  };
}

const reportFor = (run) => reportOf(run, stageOf(run.settle()));

function otherValue(figure, param, value) {
  if (param.kind === 'toggle') return !value;
  if (param.kind === 'choice') return Object.keys(param.options).find((other) => other !== value);
  if (param.kind === 'range') return value === param.max ? param.min : param.max;
  const { step } = pointScale(figure, param);
  return [step, -step]
    .map((shift) => enterPoint(figure, param, { x: value.x + shift, y: value.y + shift }))
    .find(({ x, y }) => x !== value.x || y !== value.y);
}

/** All that a reader could notice of a run's progress. */
function progressOf({ player }) {
  const { playing, step, untouched, settings, playback } = player;
  return JSON.stringify([playing, step, untouched, settings, playback.head, playback.state]);
}

describe.each(await allFigures())('%s', (_, figure) => {
  const params = Object.entries(figure.params);

  test('opens in a sensible state, and every case is one', () => {
    const run = new Run(figure);
    expect(acceptsAll(figure, run.params)).toBe(true);
    expect(figure.describe(run.settle().situation()).length).toBeGreaterThan(20);
    expectSensible(run, 'opening');
    // One style through the book.
    for (const { label } of figure.readouts?.(run.situation()) ?? [])
      expect(label).not.toMatch(/^[A-Z][a-z]/);
    for (const [name, entry] of Object.entries(figure.cases ?? {})) {
      expect(acceptsAll(figure, entry.params ?? {}), `case ${name}`).toBe(true);
      run.apply(entry);
      expectSensible(run, `case ${name}`);
    }
  });

  test('fits a phone, and opens there without zooming out', () => {
    const { layout } = stageOf(new Run(figure).settle(), { narrow: true });
    expect(layout.height).toBeLessThanOrEqual(540);
    if (figure.view && !figure.camera)
      expect(layout.frames[0].view.width).toBe((figure.narrow ?? figure.view).width);
  });

  test('stays sensible with handles at the edges, on each other, and controls anywhere', async () => {
    const count = handlesOf(new Run(figure).settle()).length;
    for (const screen of [SCREENS[0], SCREENS[3]]) {
      for (let index = 0; index < count; index++) {
        const run = new Run(figure).settle();
        for (const [across, down] of [
          [0, 0],
          [0.5, 0],
          [1, 0],
          [1, 0.5],
          [1, 1],
          [0.5, 1],
          [0, 1],
          [0, 0.5],
        ]) {
          const { layout, handles } = stageOf(run.settle(), screen);
          const handle = handles[index];
          if (!handle) continue;
          const { box, matrix } = frameNamed(layout, handle.panel);
          const { x, y, width, height } = grow(box, -HANDLE_MARGIN);
          handle.drag(toWorld(matrix, { x: x + across * width, y: y + down * height }), 0);
          if (run.controller.grips.size) drive(run, 5);
          expectSensible(run, `${handle.name} at edge (${across}, ${down})`, [screen]);
        }
      }
    }
    const points = params.filter(([, { kind }]) => kind === 'point');
    for (const at of [{ x: 0, y: 0 }, ...points.map(([, { value }]) => value)].slice(
      0,
      points.length && undefined,
    )) {
      const run = new Run(figure);
      run.set(
        Object.fromEntries(points.map(([name, param]) => [name, enterPoint(figure, param, at)])),
      );
      expectSensible(run, `every point at (${at.x}, ${at.y})`, [SCREENS[3]]);
    }
    const anyParams = fc.record(
      Object.fromEntries(params.map(([name, param]) => [name, anyValue(figure, param)])),
    );
    for (const values of await fc.sample(anyParams, { numRuns: 8 })) {
      const run = new Run(figure);
      run.set(values);
      run.player?.seek(run.player.step + 20);
      expectSensible(run, JSON.stringify(values), [SCREENS[0], SCREENS[3]]);
    }
  });

  test('every handle moves by key', () => {
    const run = new Run(figure).settle();
    const stuck = handlesOf(run).filter(({ name, value }) =>
      [
        { x: 1, y: 0 },
        { x: -1, y: 0 },
        { x: 0, y: 1 },
        { x: 0, y: -1 },
      ].every((direction) => {
        const now = () => handlesOf(run.settle()).find((handle) => handle.name === name);
        now().nudge(direction, false);
        return JSON.stringify(now().value) === JSON.stringify(value);
      }),
    );
    expect(stuck.map(({ name }) => name)).toEqual([]);
  });

  test('the description names all that the reader can change, and follows each change', () => {
    const run = new Run(figure);
    for (const name of paramsInUse(run)) {
      if (!paramsInUse(run).includes(name)) continue;
      const [param, value] = [figure.params[name], run.params[name]];
      const before = reportFor(run).description;
      expect(before).toContain(plainText(param.label));
      run.set({ [name]: otherValue(figure, param, value) });
      expect(reportFor(run).description, name).not.toBe(before);
      run.set({ [name]: value });
    }
  });

  test('a link reopens the same picture, numbers and words', async () => {
    const run = new Run(figure).settle();
    handlesOf(run)
      .filter(({ name }) => figure.params[name])
      .forEach((handle) => handle.nudge({ x: 1, y: 0 }, false));
    if (figure.simulation && !figure.game?.share) drive(run, 40, meddle(run));
    run.controller.releaseAll();
    const reopened = new Run(
      figure,
      await readFigurePermalink(figure, await writeFigurePermalink(figure, run.moment())),
    );
    const svgOf = (shown) => paintSvg(stageOf(shown.settle()).picture, { id: 'f' });
    expect(reopened.settle().params).toEqual(run.params);
    expect(svgOf(reopened) === svgOf(run)).toBe(true);
    const { description, readouts, values } = reportFor(run);
    expect(reportFor(reopened)).toMatchObject({ description, readouts, values });
  });

  if (!figure.simulation) return;

  test('the CSV has the clock and the numbers that are on screen, and leaves the run alone', () => {
    // Cut short, since a whole run of the largest figures takes seconds.
    const { steps = 40 } = figure.simulation;
    const length = Math.min(40, typeof steps === 'number' ? steps : steps(new Run(figure).params));
    const simulation = { ...figure.simulation, steps: length, opening: 0 };
    const run = new Run({ ...figure, simulation });
    const step = Math.ceil(length * 0.8);
    drive(run, step, meddle(run));
    const [record, { clock }] = [figure.record(run.situation()), reportFor(run).timeline];
    run.player.resume();

    const before = progressOf(run);
    const recording = recordRun(run);
    let next = recording.next();
    expect(progressOf(run) === before).toBe(true);
    while (!next.done) next = recording.next();
    expect(progressOf(run) === before).toBe(true);

    const [headings, ...rows] = next.value;
    const row = Object.fromEntries(headings.map((heading, at) => [heading, rows[step][at]]));
    expect(row).toMatchObject(record);
    const times = headings.filter((heading) => !(heading in record));
    const readings = clock.match(/[\d.]+/g);
    // A clock in seconds has the timeline's step before it.
    expect(times.length).toBe(figure.simulation.clock ? readings.length : 2);
    times.slice(-readings.length).forEach((heading, at) => {
      expect(clock).toContain(heading.replace(/time \((.*)\)/, '$1'));
      const digits = readings[at].split('.')[1]?.length ?? 0;
      expect(row[heading].toFixed(digits), heading).toBe(readings[at]);
    });
    headings.forEach((heading, at) => {
      expect(heading).not.toMatch(/[a-z][A-Z]|\w\.\w/);
      const counts = rows.every((cells) => Number.isInteger(cells[at]));
      expect(counts || /\(.+\)$/.test(heading), `${heading} needs a unit`).toBe(true);
    });
  });

  test('rewinding equals a straight run, and the run stays sensible', () => {
    const run = new Run(figure).settle();
    const { player } = run;
    player.seek(0);
    const steps = Math.min(70, player.playback.length);
    const states = [];
    const act = meddle(run);
    drive(run, steps, (controller, step) => {
      states.push(cloneState(player.playback.state));
      act(controller, step);
    });
    expectSensible(run, `step ${steps}`);
    for (const step of [steps - 1, steps >> 1, 0]) {
      player.seek(step);
      expect(
        JSON.stringify(run.settle().player.playback.state) === JSON.stringify(states[step]),
        `step ${step}`,
      ).toBe(true);
      expectSensible(run, `step ${step}`, [SCREENS[3]]);
    }
    player.seek(Math.min(player.playback.length, 240));
    expectSensible(run, 'later on');
  });
});
