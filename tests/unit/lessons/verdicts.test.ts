// A verdict agrees with the numbers that are printed beside it.
import { expect, test } from 'vitest';
import { loadFigure } from '../../../src/catalog/figures.ts';
import { beside, fixed, withoutDust } from '../../../src/kit/text/format.ts';
import designAPaddle from '../../../src/lessons/curved-paddles/exercises/design-a-paddle.ts';
import onABudget from '../../../src/lessons/verlet/exercises/on-a-budget.ts';
import { situationOf } from '../../support/figures.ts';

/** Every place on a grid of tenths in a box. */
function* places(left, top, right, bottom) {
  for (let x = left * 10; x <= right * 10; x++)
    for (let y = top * 10; y <= bottom * 10; y++) yield { x: x / 10, y: y / 10 };
}

const numberIn = (text, pattern) => Number(text.match(pattern)[1].replace('−', '-'));

test('a number gets the decimals that it needs, and no more', () => {
  expect([1, 1.002, 0.9996, 1.2345].map((value) => beside(value, 1, fixed))).toEqual([
    '1.00',
    '1.002',
    '0.9996',
    '1.23',
  ]);
  expect([beside(-0.003, [0, 1]), beside(0.5, [0, 1])]).toEqual(['−0.003', '0.5']);
  expect(withoutDust(1.0000000000000002)).toBe(1);
});

test('a balloon exactly one radius from the band is touching it', async () => {
  const figure = await loadFigure('distance-to-a-line/verdict');
  const readouts = figure.readouts(situationOf(figure, { p: { x: 2.8, y: 3.6 } }));
  expect(readouts.map(({ value }) => value)).toEqual(['1.00', '1.00', 'touching']);
});

test.for([
  ['modelling/touching', 1.5, { b: { x: 3, y: -1 } }],
  ['distance-to-a-line/verdict', 1, { b: { x: 5, y: 3 } }],
  ['distance-to-a-segment/measure', 1, { b: { x: 5, y: 3 } }],
  ['distance-to-a-segment/regions', 1, {}],
  ['distance-to-a-segment/one-hole', 1, {}],
])('%s says clear only of a distance that reads as more than the radius', async (entry) => {
  const [id, radius, pegs] = entry;
  const figure = await loadFigure(id);
  const wrong = [...places(0, -3, 6, 5)].filter((p) => {
    const situation = situationOf(figure, { ...pegs, p });
    const words = figure.describe(situation);
    const printed = [
      numberIn(words, /(?:distance (?:is|of) |, (?=[\d.]+ away))(\d+(?:\.\d+)?)/),
      ...(figure.readouts?.(situation) ?? [])
        .filter(({ term }) => term === 'd')
        .map(({ value }) => Number(value)),
    ];
    return printed.some((d) => d > radius !== /clear|outside/.test(words));
  });
  expect(wrong).toEqual([]);
});

test('each of the two boards prints a distance that fits its verdict', async () => {
  const figure = await loadFigure('distance-to-a-segment/two-answers');
  const wrong = [...places(1, 0, 4, 4)].flatMap((p) => {
    const drawing = JSON.stringify(figure.draw(situationOf(figure, { b: { x: 5, y: 3 }, p })));
    const boards = [...drawing.matchAll(/\$([\d.]+)\$, (touching|clear)/g)];
    expect(boards.length).toBe(2);
    return boards.filter(([, d, verdict]) => Number(d) > 1 !== (verdict === 'clear'));
  });
  expect(wrong.map(([text]) => text)).toEqual([]);
});

test('a goal is met when its readout says so', () => {
  const reading = ({ figure }, situation, name) =>
    parseFloat(figure.readouts(situation).find(({ label }) => label === name).value);
  for (let steps = 60; steps <= 80; steps++) {
    const situation = situationOf(onABudget.figure, { method: 'verlet', steps });
    expect(onABudget.met(situation), `${steps} steps`).toBe(
      reading(onABudget, situation, 'worst stray') <= 0.01,
    );
  }
  for (let arcRadius = 98; arcRadius <= 122; arcRadius++) {
    for (let cut = 50; cut <= 60; cut++) {
      const situation = situationOf(designAPaddle.figure, { arcRadius, cut });
      expect(designAPaddle.met(situation), `radius ${arcRadius}, cut ${cut}`).toBe(
        Math.abs(reading(designAPaddle, situation, 'widest shot') - 60) <= 0.5,
      );
    }
  }
});

test('the clamp changes only a t that reads as beyond a peg', async () => {
  const figure = await loadFigure('distance-to-a-segment/clamp');
  const wrong = [...places(0, 0, 7, 6)].filter((p) => {
    const words = figure.describe(situationOf(figure, { p }));
    const t = numberIn(words, /t = (−?[\d.]+),/);
    return (t < 0 || t > 1) !== words.includes('changes');
  });
  expect(wrong).toEqual([]);
});

test('the tape is called shortest at its smallest reading, and at no other', async () => {
  const figure = await loadFigure('distance-to-a-line/shortest-way');
  for (const p of [figure.params.p.value, { x: 1, y: 3.3 }, { x: -6, y: 1 }]) {
    const tapes = Array.from({ length: 461 }, (_, index) =>
      situationOf(figure, { p, place: 0.04 + index * 0.002 }),
    );
    const least = fixed(Math.min(...tapes.map(({ tape }) => tape)), 2);
    expect(tapes.filter(({ tape, shortest }) => shortest !== (fixed(tape, 2) === least))).toEqual(
      [],
    );
  }
});
