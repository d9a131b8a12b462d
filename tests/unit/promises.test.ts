// What has been released keeps working. Add to the samples when you release something; never remove.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseGameRecord } from '../../src/browser/figure/game-record.ts';
import { exercisesOf } from '../../src/catalog/exercises.ts';
import { allFigureIds, figureGroups, loadFigure } from '../../src/catalog/figures.ts';
import { Run } from '../../src/kit/run/run.ts';
import { readFigurePermalink } from '../../src/kit/share/figure-permalink.ts';
import * as library from '../../src/physics/index.ts';
import { mergeProgress, NO_PROGRESS, parseProgress } from '../../src/progress/progress.ts';
import { PRESETS } from '../../src/sandbox/presets.ts';
import { readScenePermalink } from '../../src/sandbox/scene-permalink.ts';

const sample = (name) => readFileSync(`tests/samples/${name}.json`, 'utf8');
const released = JSON.parse(sample('released'));
const links = JSON.parse(sample('links-v1'));

test('no export, figure, exercise or preset has gone', async () => {
  const exercises = await Promise.all(
    figureGroups.map(async (slug) =>
      Object.keys(await exercisesOf(slug)).map((name) => `${slug}/${name}`),
    ),
  );
  const present = {
    exports: Object.keys(library),
    figures: await allFigureIds(),
    exercises: exercises.flat(),
    presets: Object.keys(PRESETS),
  };
  for (const [kind, names] of Object.entries(present))
    expect(
      released[kind].filter((name) => !names.includes(name)),
      kind,
    ).toEqual([]);
});

test.each(Object.entries(links.figures))(
  'a version 1 link to %s opens as it did',
  async (id, { link, says }) => {
    const figure = await loadFigure(id);
    expect(
      figure.describe(
        new Run(figure, await readFigurePermalink(figure, link)).settle().situation(),
      ),
    ).toBe(says);
  },
);

test('a version 1 link to a scene opens whole', async () => {
  expect(await readScenePermalink(links.scene)).toEqual({
    scene: JSON.parse(sample('scene-v1')),
    step: 12,
  });
});

test('a version 1 saved game opens whole', async () => {
  const text = sample('game-v1');
  expect(parseGameRecord(await loadFigure('play/bridge'), text)).toEqual(JSON.parse(text));
});

test('a version 1 progress file opens whole, and merging loses nothing', () => {
  const progress = parseProgress(sample('progress-v1'));
  expect(progress).toEqual(JSON.parse(sample('progress-v1')));
  expect(mergeProgress(progress, progress)).toEqual(progress);
  const id = 'distance-to-a-line/write-it';
  const other = {
    ...NO_PROGRESS,
    read: { vectors: 5 },
    solved: { [id]: { at: 9e12, helped: false } },
    code: { [id]: [{ at: 9e12, text: 'new' }] },
  };
  for (const merged of [mergeProgress(progress, other), mergeProgress(other, progress)]) {
    expect(merged).toMatchObject({
      name: 'Zoë',
      read: { ...progress.read, vectors: 5 },
      solved: { [id]: { at: 1798171400000, helped: false } },
    });
    expect(merged.code[id]).toEqual([...other.code[id], ...progress.code[id]]);
  }
});

test.each([
  ['{"format": "carom-pro', 'cut short'],
  ['{"version": 1}', 'isn’t a Carom progress file'],
  [JSON.stringify({ ...NO_PROGRESS, version: 2 }), 'newer version'],
  [JSON.stringify({ ...NO_PROGRESS, solved: { a: null } }), '“solved” part is damaged'],
])('a progress file of %s is refused', (text, message) => {
  expect(() => parseProgress(text)).toThrow(message);
});
