import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { clearEverything, damagedData } from '../../../src/browser/progress/store.ts';
import { Shelf } from '../../../src/browser/sandbox/shelf.ts';
import { parseScene } from '../../../src/physics/scene/parse.ts';
import { togglePin } from '../../../src/sandbox/edits.ts';
import { presetVisit, visitAt } from '../../../src/sandbox/keeping/address.ts';
import { parseKeptScene, writeKeptScene } from '../../../src/sandbox/keeping/kept-scene.ts';
import { fileNameOf, readSceneFile } from '../../../src/sandbox/keeping/scene-file.ts';
import { titled } from '../../../src/sandbox/setup.ts';

const sample = (name) => readFileSync(`tests/samples/${name}.json`, 'utf8');
const { setup } = presetVisit('cradle');

function shelfOver(stored = {}, { full = false } = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, text) {
      if (full) throw new Error('Full');
      storage[key] = text;
    },
  };
  const storage = Object.assign(Object.create(methods), stored);
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('dispatchEvent', () => {});
  const complaints = [];
  return { shelf: new Shelf((text) => complaints.push(text)), storage, complaints };
}
afterEach(() => void vi.unstubAllGlobals());

test('all that the first release stored opens whole, and moves only when it is changed', async () => {
  const stored = JSON.parse(sample('sandbox-slots-v1'));
  const { shelf, storage } = shelfOver(stored);
  const [own, earlier, visit] = shelf.list();
  for (const { key, setup } of [own, earlier, visit])
    expect(setup.scene).toEqual(parseScene(stored[`carom:${key}`]));
  expect([own.key, own.earlier, visit.origin]).toEqual([
    'sandbox:own',
    earlier.setup,
    (await visitAt('#preset=cradle')).origin,
  ]);
  expect({ ...storage }).toEqual(stored);
  shelf.put(own, own);
  expect(new Shelf(() => {}).list().map((kept) => kept.setup)).toEqual(
    [own, earlier, visit].map((kept) => kept.setup),
  );
});

test('a version 1 kept scene opens whole', () => {
  const kept = parseKeptScene(sample('sandbox-scene-v1'));
  expect(JSON.parse(writeKeptScene(kept))).toEqual(JSON.parse(sample('sandbox-scene-v1')));
  expect(togglePin(kept.setup, { kind: 'pegs', index: 0 }).scene.balls[0].mass).toBe(7);
});

test('a tab can tell that another has changed its scene', () => {
  const { shelf } = shelfOver();
  const mine = shelf.put({ setup });
  expect(shelf.isStale(mine)).toBe(false);
  const other = new Shelf(() => {});
  other.put({ setup: titled(setup, 'Theirs') }, other.get(mine.key));
  expect(shelf.isStale(mine)).toBe(true);
});

test('with storage full, old and new scenes both last the visit', () => {
  const stored = JSON.parse(sample('sandbox-slots-v1'));
  const { shelf, storage } = shelfOver(stored, { full: true });
  const changed = shelf.put({ setup }, shelf.list()[0]);
  expect([shelf.isSafe(changed), shelf.list().length, { ...storage }]).toEqual([false, 4, stored]);
});

test('a damaged scene can be exported, a newer one is left alone, and both can be cleared', () => {
  const newer = { 'carom:sandbox:scene:b': '{"version":2}' };
  const { shelf, storage, complaints } = shelfOver({ 'carom:sandbox:scene:a': '{"vers', ...newer });
  expect(shelf.list()).toEqual([]);
  expect(complaints.join()).toMatch(/put aside.*newer version/);
  expect(damagedData()).toEqual({ 'sandbox:scene:a:damaged': '{"vers' });
  expect({ ...storage }).toMatchObject(newer);
  shelf.put({ setup });
  clearEverything();
  expect(Object.keys(storage)).toEqual([]);
});

test('a preset’s link opens at the end of a sentence', async () => {
  expect(await visitAt('#preset=cradle).')).toEqual(presetVisit('cradle'));
});

test('a picture is refused in a reader’s words, and a scene takes its file’s name', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d494844520000000100000001', 'hex');
  await expect(readSceneFile(new File([png], 'a.png'))).rejects.toThrow('looks like a picture');
  const opened = await readSceneFile(new File(['{"version":1}'], 'Zoë’s ramp.json'));
  expect([fileNameOf(opened), fileNameOf(titled(opened, '?'))]).toEqual(['zoës-ramp', 'scene']);
});
