import { describe, expect, test } from 'vitest';
import { worksheetOf } from '../../src/catalog/exercises.ts';
import { figureGroups, figuresOf } from '../../src/catalog/figures.ts';
import { guideOf } from '../../src/catalog/guides.ts';
import { givenFor } from '../../src/exercises/number.ts';
import { sketch } from '../../src/kit/render/sketch.ts';
import { acceptsAll } from '../../src/kit/run/param-limits.ts';
import { posedRun } from '../../src/kit/run/run.ts';
import { plainText } from '../../src/kit/text/markup.ts';
import { poseOf } from '../../src/teaching/guide.ts';
import { sheetOf } from '../../src/teaching/sheet.ts';
import { slugs } from '../support/figures.ts';
import {
  expectSensible,
  expectSoundPicture,
  expectSoundWords,
  SCREENS,
} from '../support/sensible.ts';

const numbersIn = (text) => text.match(/\d+(\.\d+)?/g).map(Number);

describe.each(slugs)('%s', (slug) => {
  test('its guide fills fifty minutes, stops at every figure, and names states that exist', async () => {
    const [guide, figures] = [await guideOf(slug), await figuresOf(slug)];
    expect(guide.plan.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(50);
    // In any order: a released slide keeps its number, so a new figure's stop goes last.
    expect(new Set(guide.stops.map(({ figure }) => figure))).toEqual(new Set(Object.keys(figures)));
    expect(figureGroups).toEqual(expect.arrayContaining(guide.needs));
    expect(guide.misconceptions.length).toBeGreaterThanOrEqual(2);
    for (const { ask, answer } of [...guide.stops, guide.exit]) {
      expect(plainText(ask).length, ask).toBeLessThanOrEqual(135);
      expect(plainText(answer).length, answer).toBeLessThanOrEqual(175);
    }
    for (const state of [...guide.stops, ...guide.misconceptions]) {
      const figure = figures[state.figure];
      const pose = poseOf(figure, state);
      expect(acceptsAll(figure, pose.params), state.figure).toBe(true);
      expectSensible(posedRun(figure, pose), state.figure, [SCREENS[0]]);
    }
  });

  test('no version of its worksheet shares a question with the next, and its key matches', async () => {
    const problems = await worksheetOf(slug);
    expect(problems.length).toBeGreaterThanOrEqual(4);
    expect(problems.filter((problem) => problem.sketch).length).toBeGreaterThanOrEqual(2);
    const promptsOf = (version, key) => sheetOf(problems, version, key).map(({ prompt }) => prompt);
    for (let version = 1; version <= 30; version++) {
      expect(promptsOf(version, true)).toEqual(promptsOf(version, false));
      const [own, next] = [version, version + 1].map((each) => sheetOf(problems, each, false));
      own.forEach((question, index) =>
        expect(next[index], `after ${version}`).not.toEqual(question),
      );
      for (const { prompt, working, answer } of sheetOf(problems, version, true)) {
        expect(working.length).toBeGreaterThan(0);
        if (answer)
          expect(numbersIn(working.join(' ')), `rounded as in: ${working}`).toContain(
            numbersIn(answer)[0],
          );
        expectSoundWords([prompt, working, answer], `version ${version}`);
      }
      for (const problem of problems.filter((each) => each.sketch)) {
        const { view, draw, solved } = problem.sketch;
        const given = givenFor(problem, version);
        expectSoundPicture(sketch([draw(given), solved?.(given)], view, 340), `version ${version}`);
      }
    }
  });
});
