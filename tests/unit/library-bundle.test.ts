import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { bundleSize } from '../../scripts/bundle-size.ts';
import * as library from '../../src/physics/index.ts';
import { bundleLibrary } from '../../src/site/bundle-library.ts';

const NOT_PURE_FUNCTIONS = ['World', 'SceneError', 'parseScene'];
// The sweeps hold the whole of sweepCircle, and an overlap holds separating axes and clipping.
const LARGER = { sweepArc: 1200, sweepPolygon: 1300, overlapPolygons: 1100 };

test.each(Object.keys(library).filter((name) => !NOT_PURE_FUNCTIONS.includes(name)))(
  'importing %s alone is cheap',
  async (name) => {
    expect((await bundleSize(name)).gzipped).toBeLessThan(LARGER[name] ?? 1000);
  },
);

test('jsonc-parser comes with parseScene, and not with World', async () => {
  const onlyInJsoncParser = 'CloseBraceExpected';
  expect((await bundleSize('parseScene')).code).toContain(onlyInJsoncParser);
  expect((await bundleSize('World')).code).not.toContain(onlyInJsoncParser);
});

test('as a plain script it needs nothing else, and sets Carom', async () => {
  const carom = runInNewContext(`${await bundleLibrary('iife')}; Carom`);
  expect(Object.keys(carom).sort()).toEqual(Object.keys(library).sort());
  expect(carom.parseScene('{"version": 1, /* a comment */}').version).toBe(1);
  expect(() => carom.parseScene('{"version": 1 /*')).toThrow(carom.SceneError);
});
