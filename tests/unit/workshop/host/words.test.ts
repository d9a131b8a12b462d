import { expect, test } from 'vitest';
import { World } from '../../../../src/physics/index.ts';
import { advise } from '../../../../src/workshop/host/advice.ts';
import { logText } from '../../../../src/workshop/host/log-text.ts';

test('a log shows objects as they would be written', () => {
  const ring: Record<string, unknown> = { name: 'a' };
  ring.next = ring;
  expect(logText(['at', { x: 1, y: [NaN, null] }, new Set(['KeyA']), ring, undefined])).toBe(
    'at { x: 1, y: [NaN, null] } Set ["KeyA"] { name: "a", next: (itself) } undefined',
  );
  expect(logText([Object.create(null), new RangeError('no'), logText])).toBe(
    '{} RangeError: no function logText',
  );
  expect(logText([new World({ version: 1 })])).toMatch(/^World \{ version: 1, gravity: \{ x: 0/);
});

test('a log is short, however much it is given', () => {
  expect(logText(['x'.repeat(1e6)])).toHaveLength(400);
  expect(logText([new Uint8Array(1e6)])).toBe(`Uint8Array [${'0, '.repeat(12)}…]`);
});

test.each([
  ['ReferenceError: document is not defined', '', 'There is no document here'],
  ["ReferenceError: Can't find variable: window", '', 'There is no window here'],
  ['ReferenceError: alert is not defined', '', 'ctx.fillText'],
  ['SyntaxError: Unexpected token', "import { World } from 'carom';", 'needs no import'],
  ['SyntaxError: Unexpected token', 'export function draw() {}', 'Take out the word export'],
  ['SyntaxError: Unexpected token', 'important(;', 'SyntaxError: Unexpected token'],
  ['ReferenceError: ctx is not defined', '', 'write function draw(ctx)'],
  ['ReferenceError: dt is not defined', '', 'write function update(dt)'],
  ['SyntaxError: Unexpected end of input', '', 'never closed'],
  ['TypeError: keys.includes is not a function', '', "keys.has('KeyA')"],
  ['TypeError: pressed is not a function', '', "pressed.has('KeyA')"],
  ['TypeError: canvas.addEventListener is not a function', '', 'Read keys and pointer'],
  ['ReferenceError: constructor is not defined', '', 'constructor is not defined'],
])('%s, at "%s", is told as: %s', (error, source, told) => {
  expect(advise(error, source)).toContain(told);
});
