import { expect, test } from 'vitest';
import { Input } from '../../../../src/workshop/host/input.ts';
import type { InputEvent } from '../../../../src/workshop/host/messages.ts';

const finger = (type: 'down' | 'move' | 'up', id: number, x: number) => ({ type, id, x, y: 0 });
const TAP: InputEvent[] = [
  { type: 'keydown', id: 'Space' },
  { type: 'keyup', id: 'Space' },
];

function after(events: InputEvent[], input = new Input()): Input {
  for (const event of events) input.add(event);
  input.advance();
  return input;
}

test('each tap that is shorter than a step is held for one', () => {
  const input = after([...TAP, ...TAP]);
  const seen = Array.from({ length: 5 }, () => {
    const now = [input.keys.has('Space'), input.pressed.has('Space')];
    input.advance();
    return now.map(Number).join('');
  });
  expect(seen).toEqual(['11', '00', '11', '00', '00']);
});

test('a flick within one step is pressed where it began and released where it ended', () => {
  const input = after([finger('down', 1, 10), finger('move', 1, 50), finger('up', 1, 90)]);
  expect(input.pointer).toEqual({ x: 10, y: 0, down: true, pressed: true, released: false });
  input.advance();
  expect(input.pointer).toEqual({ x: 90, y: 0, down: false, pressed: false, released: true });
});

test('pointer follows the first finger, and pointers has them all', () => {
  const input = after([finger('down', 1, 10), finger('down', 2, 300)]);
  after([finger('move', 2, 310)], input);
  expect([input.pointer.x, input.pointers.map(({ x }) => x)]).toEqual([10, [10, 310]]);
  after([finger('up', 2, 310)], input);
  expect([input.pointer.down, input.pointers.length]).toEqual([true, 1]);
});

test('a mouse that only hovers moves the pointer, and is not down', () => {
  const { pointer, pointers } = after([finger('move', 1, 42)]);
  expect([pointer.x, pointer.down, pointers]).toEqual([42, false, []]);
});

test('taps made in a pause are not replayed for long after it', () => {
  const input = after(Array.from({ length: 200 }, () => TAP).flat());
  for (let step = 0; step < 16; step++) input.advance();
  expect(after([], input).keys.size + after([], input).keys.size).toBe(0);
});
