import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addFiles, NO_CLASS } from '../../../src/progress/class-list.ts';
import { mergeProgress, parseProgress } from '../../../src/progress/progress.ts';
import {
  holdsCode,
  mergeProjects,
  MOST_VERSIONS,
  withCode,
  withVersion,
  type Project,
} from '../../../src/progress/project.ts';

const SAMPLE = readFileSync('tests/samples/progress-v1-projects.json', 'utf8');
const FIRST: Project = { version: 1, name: 'A', code: 'first', saved: 1e9, versions: [] };

test('the sample opens whole, and merging it with itself changes nothing', () => {
  const progress = parseProgress(SAMPLE);
  expect(progress).toEqual(JSON.parse(SAMPLE));
  expect(mergeProgress(progress, progress)).toEqual(progress);
});

test('a damaged or newer project is named, and doesn’t trouble a teacher', () => {
  const damaged = SAMPLE.replace('"versions": [', '"versions": [7,');
  expect(() => parseProgress(damaged)).toThrow('“projects” part is damaged');
  expect(() => parseProgress(SAMPLE.replace('  "version": 1,\n      ', '"version":2,'))).toThrow(
    'newer',
  );
  expect(parseProgress(damaged, { withProjects: false }).name).toBe('Ada');
  const { students } = addFiles(NO_CLASS, [{ file: 'a', progress: parseProgress(SAMPLE) }], []);
  expect(students[0].progress.projects).toBeUndefined();
});

test('a hundred runs push out neither last week’s code nor a merged copy’s', () => {
  const [home, school] = ['home', 'school'].map((code, n) => withCode(FIRST, code, 2e9 + n));
  expect(mergeProjects(home, school)).toEqual(mergeProjects(school, home));
  let project = mergeProjects(home, school);
  expect(project.code).toBe('school');
  for (let run = 0; run < 100; run++)
    project = withVersion(withCode(project, `run ${run}`, 3e9 + run));
  expect(project.versions).toHaveLength(MOST_VERSIONS + 1);
  for (const code of ['first', 'home', 'school', 'run 98'])
    expect(holdsCode(project, code), code).toBe(true);
});

test('typing keeps no version for each key, but pasting over everything keeps one', () => {
  const typed = ['first a', 'first ab'].reduce((was, code) => withCode(was, code, 1e9 + 1), FIRST);
  expect(typed.versions.map(({ code }) => code)).toEqual(['first']);
  expect(holdsCode(withCode(typed, 'something much longer', 1e9 + 2), 'first ab')).toBe(true);
});
