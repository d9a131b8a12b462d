import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadFigure } from '../../src/catalog/figures.ts';
import { fixes } from '../../src/catalog/fixes.ts';
import { paintSvg } from '../../src/kit/render/svg-painter.ts';
import { accepts } from '../../src/kit/run/param-limits.ts';
import { posedRun } from '../../src/kit/run/run.ts';
import { stageOf } from '../../src/kit/run/stage.ts';
import { TOPICS } from '../../src/reference/entries.ts';
import { FUNCTION_NAMES } from '../../src/site/publish/vocabulary.ts';
import { LESSONS } from '../support/site.ts';

const inReference = Object.values(TOPICS).flatMap((entries) => entries.map(({ name }) => name));
const inLessons = LESSONS.flatMap((slug) =>
  [
    ...readFileSync(`src/lessons/${slug}/article.mdx`, 'utf8').matchAll(/\ssymbol="([^"]+)"/g),
  ].flatMap(([, symbols]) => symbols.split(' ')),
);

test('there are twenty fixes or more, and no two share an address or a symptom', () => {
  expect(fixes.length).toBeGreaterThanOrEqual(20);
  expect(new Set(fixes.map(({ name }) => name)).size).toBe(fixes.length);
  expect(new Set(fixes.map(({ symptom }) => symptom)).size).toBe(fixes.length);
});

test('the search has other names only for functions that the reference lists', () => {
  expect(inReference).toEqual(expect.arrayContaining(Object.keys(FUNCTION_NAMES)));
});

describe.each(fixes)('$name', ({ figureId, bug = {}, fixed, cause, code }) => {
  test('gives its cause in two sentences, and code that is printed elsewhere', () => {
    expect(cause.match(/\.( |$)/g)).toHaveLength(2);
    for (const symbol of code.symbol.split(' '))
      expect([...inReference, ...inLessons]).toContain(symbol);
  });

  test('has two valid states, which look different and are described differently', async () => {
    const figure = await loadFigure(figureId);
    for (const [name, value] of [bug.params ?? {}, fixed].flatMap(Object.entries))
      expect(name in figure.params && accepts(figure, figure.params[name], value), name).toBe(true);
    const [before, after] = [bug, { ...bug, params: { ...bug.params, ...fixed } }].map((pose) => {
      const run = posedRun(figure, pose);
      const picture = paintSvg(stageOf(run).picture, { id: 'fix' });
      return { picture, description: figure.describe(run.situation()), params: run.params };
    });
    for (const name of Object.keys(fixed)) expect(before.params[name]).not.toEqual(fixed[name]);
    expect(after.picture).not.toBe(before.picture);
    expect(after.description).not.toBe(before.description);
    expect(after.picture).not.toMatch(/="[^"]*NaN/);
  });
});
