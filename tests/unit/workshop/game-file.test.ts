import * as fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { gameFile, readGameFile, unescapeCode } from '../../../src/workshop/game-file.ts';

const LIBRARY = 'const page = "<!-- <script></script>";';
const PIECES = [
  ...['</script>', '</SCRIPT ', '<script>', '<!--', '-->', '<\\/script>', '<\\\\!--', '</title>'],
  ...['<script id="carom-game">', '<\\u0041>', 'u0000>', '/script', '!--', '&amp;', '&#60;'],
  ...['<', '\\', '$&', "$'", '\r\n', '\r', '\n', '\0', '\ud83d', '\ufeff', '🎱', '"', ' ', 'a'],
];
const awkward = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(''));
const onDisk = (text: string): string => Buffer.from(text).toString();

function scriptsIn(node): string[] {
  if (node.nodeName === 'script') return [node.childNodes[0].value];
  return (node.childNodes ?? []).flatMap(scriptsIn);
}

test('any name and code come back exactly, and a browser finds the same code', async () => {
  await fc.assert(
    fc.property(awkward, awkward, (name, code) => {
      const file = onDisk(gameFile({ name, code }, LIBRARY));
      expect(readGameFile(file)).toEqual({ name, code });
      const scripts = scriptsIn(parse(file));
      expect(scripts).toHaveLength(2);
      expect(unescapeCode(scripts[0])).toBe(code.replace(/\r\n?/g, '\n'));
      expect(new Function(`${scripts[1]}; return page`)()).toBe('<!-- <script></script>');
    }),
  );
});

test('ordinary code is in the file as written, and an edit there is what opens', () => {
  const code = 'const LIVES = 3;\nif (a < b && "\\n") say("$&");\n';
  const file = gameFile({ name: 'Mine', code }, LIBRARY);
  expect(file).toContain(code);
  expect(readGameFile(file.replace('= 3', '= 9')).code).toBe(code.replace('= 3', '= 9'));
});

test.each(['\n', '\r\n'])('code with %j line ends outlives an editor that changes them', (end) => {
  const game = { name: 'Café 🎱', code: ['', 'one', '', 'two', ''].join(end) };
  for (const saved of ['\n', '\r\n', '\r'])
    expect(readGameFile(`\ufeff${gameFile(game, LIBRARY).replace(/\r?\n/g, saved)}`)).toEqual(game);
});

test('a file that can’t be read says why', () => {
  const file = gameFile({ name: 'Mine', code: 'let score;' }, LIBRARY);
  expect(() => readGameFile('<script>let score;</script>')).toThrow('holds no game');
  expect(() => readGameFile(file.slice(0, file.indexOf('score')))).toThrow('cut short');
  expect(() => readGameFile(file.replace('version="1"', 'version="2"'))).toThrow('newer Carom');
  expect(() => readGameFile(Buffer.from(file, 'utf16le').toString())).toThrow('UTF-16');
});
