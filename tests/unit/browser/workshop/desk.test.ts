import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Desk, type DeskReport } from '../../../../src/browser/workshop/desk.ts';
import { gameInFile } from '../../../../src/browser/workshop/open-file.ts';
import { Shelf } from '../../../../src/browser/workshop/shelf.ts';
import { holdsCode } from '../../../../src/progress/project.ts';
import { gameFile } from '../../../../src/workshop/game-file.ts';

let full = false;
function storage(isFull: () => boolean): object {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
    setItem(key: string, text: string) {
      if (isFull()) throw new Error('Full');
      items[key] = text;
    },
  });
  return items;
}
function newTab(): void {
  vi.stubGlobal(
    'sessionStorage',
    storage(() => false),
  );
}
beforeEach(() => {
  full = false;
  newTab();
  vi.stubGlobal(
    'localStorage',
    storage(() => full),
  );
});
afterEach(() => vi.unstubAllGlobals());

const codes = (): string[] => new Shelf().list().map(([, { code }]) => code);
let last: DeskReport;
const newDesk = (): Desk => new Desk((report) => (last = report));
function begun(): [Desk, string] {
  const desk = newDesk();
  const id = desk.add({ name: 'A', code: 'one' });
  desk.openOwn(id);
  return [desk, id];
}

test('a starter is stored only once it is changed', () => {
  const desk = newDesk();
  desk.visit('preset', { name: 'Pong', code: 'a\r\nb' });
  desk.beforeRun();
  desk.edit('a\nb');
  expect(codes()).toEqual([]);
  desk.edit('a\nbc');
  expect([codes(), last.work?.provenance]).toEqual([['a\nbc'], 'own']);
});

test('a tab that missed a change saves a copy', () => {
  const [first, id] = begun();
  const second = newDesk();
  second.openOwn(id);
  first.edit('first’s');
  second.edit('second’s');
  expect(codes().sort()).toEqual(['first’s', 'second’s']);
  expect(last.notice).toContain('“A 2”');
});

test('what full storage refused outlasts a reload, and doesn’t bury another tab’s change', () => {
  const [desk, id] = begun();
  full = true;
  desk.edit('refused');
  expect([last.isSafe, codes()]).toEqual([false, ['refused']]);
  newTab();
  full = false;
  const other = newDesk();
  other.openOwn(id);
  other.edit('other');
  desk.edit('refused, and more');
  const project = new Shelf().get(id)!;
  expect([project.code, holdsCode(project, 'other')]).toEqual(['refused, and more', true]);
});

test('typing in a game that another tab erased brings it back', () => {
  const [desk, id] = begun();
  newDesk().erase(id);
  desk.follow();
  desk.edit('one more');
  expect(codes()).toEqual(['one more']);
});

test('an import is marked as from a file only if it brings new code', () => {
  const [{ shelf }, id] = begun();
  const own = shelf.get(id)!;
  shelf.import(id, own);
  expect(shelf.get(id)?.from).toBeUndefined();
  shelf.import(id, { ...own, code: 'theirs', saved: own.saved + 1 });
  expect(shelf.get(id)).toMatchObject({ from: 'file', versions: [{ code: 'one' }] });
});

test('a damaged project is put aside, and a newer one is left alone', () => {
  localStorage.setItem('carom:workshop:project:a', '{"cut');
  localStorage.setItem('carom:workshop:project:b', '{"version":2}');
  expect(codes()).toEqual([]);
  expect({ ...localStorage }).toEqual({
    'carom:workshop:project:a:damaged': '{"cut',
    'carom:workshop:project:b': '{"version":2}',
  });
});

test.each([
  ['Café.js.txt', '\ufefflet é;'],
  ['download', `\ufeff${gameFile({ name: 'Café', code: 'let é;' }, '').replaceAll('\n', '\r\n')}`],
])('the file %s opens', async (name, text) => {
  const game = await gameInFile(new File([text], name));
  expect(game).toEqual({ name: 'Café', code: 'let é;', from: 'file' });
});

test.each([
  [Buffer.from('let a;', 'utf16le'), 'UTF-8'],
  [Buffer.from('let é;', 'latin1'), 'UTF-8'],
  [' \n', 'empty'],
  ['{ "version": 1 }', 'holds data'],
  ['<p>Hello', 'holds no game'],
  ['x'.repeat(500_001), '500,000'],
])('bad file %# is refused with its cause', async (content, cause) => {
  await expect(gameInFile(new File([content], 'game.js'))).rejects.toThrow(cause);
});
