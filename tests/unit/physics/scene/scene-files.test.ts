import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseScene, SceneError, World } from '../../../../src/physics/index.ts';
import { parseLooseJson } from '../../../../src/physics/scene/loose-json.ts';
import { sceneSchema } from '../../../../src/physics/scene/schema.ts';
import { writeScene } from '../../../../src/physics/scene/write.ts';
import { ballAt, runFor, v } from '../../../support/worlds.ts';

const sample = readFileSync('tests/samples/scene-v1.json', 'utf8');
const file = (parts) => JSON.stringify({ version: 1, ...parts });
const twoJoints = [{ position: v(0, 0) }, { position: v(3, 4) }];

test('a version 1 file opens whole', () => {
  expect(parseScene(sample)).toEqual(JSON.parse(sample));
  expect(new World(parseScene(sample)).toScene()).toEqual(JSON.parse(sample));
});

test('defaults are filled in', () => {
  expect(
    parseScene(
      file({
        balls: [{ position: v(1, 2), radius: 3 }],
        joints: twoJoints,
        links: [{ from: 0, to: 1 }],
      }),
    ),
  ).toMatchObject({
    gravity: v(0, 0),
    ballsCollide: true,
    damping: 0,
    balls: [{ velocity: v(0, 0), mass: 1, restitution: 1 }],
    joints: [{ pinned: false }, { mass: 1 }],
    links: [{ length: 5, compliance: 0 }],
  });
});

test.each([
  ['a byte-order mark', `\uFEFF${sample}`],
  ['UTF-8 bytes with a mark', Buffer.from(`\uFEFF${sample}`)],
  ['UTF-16', Buffer.from(`\uFEFF${sample}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(sample, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${sample}`, 'utf16le').swap16()],
  [
    'UTF-16 that was read as UTF-8',
    Buffer.from(`\uFEFF${sample}`, 'utf16le').toString('utf8').replace('\uFFFD\0', 'é\0'),
  ],
  ['Windows-1252', Buffer.from(sample, 'latin1')],
  ['CRLF', sample.replaceAll('\n', '\r\n')],
  ['comments', `/* a\n b */ ${sample.replaceAll('\n', ' // "note", {\r')} // end`],
  ['no-break and other spaces', sample.replace(/\n */g, '\u00a0\u2028\u3000\f\v\ufeff')],
  ['long runs of blanks', sample.replaceAll('\n', ' \t'.repeat(48))],
  ['trailing commas', sample.replace(/([\d}\]e])(\s*[}\]])/g, '$1,$2')],
  [
    'fields in another order',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(sample)).reverse())),
  ],
  ['a $schema', sample.replace('{', '{"$schema": "scene.schema.json",')],
  ['our own brief form', writeScene(parseScene(sample), { brief: true })],
])('reads %s', (_, saved) => {
  expect(parseScene(saved)).toEqual(JSON.parse(sample));
});

test('a title keeps its spaces and words as they were written', () => {
  const title = `NaN\u00a0to -Infinity${' '.repeat(70)}// /* "`;
  expect(parseScene(file({ title })).title).toBe(title);
});

test.each(
  [
    [
      file({ balls: [ballAt(0, 0), ballAt(0, 0, 0, 0, { radius: 0 })] }),
      'balls[1].radius must be above 0',
    ],
    [
      file({ balls: [{ position: v(0, 0), raduis: 2 }] }),
      'balls[0].raduis is not a known field. Did you mean "radius"?',
    ],
    [file({ Gravity: v(0, 1) }), 'Did you mean "gravity"?'],
    [file({ pegs: [{ position: { x: 1 }, radius: 1 }] }), 'pegs[0].position.y is missing'],
    [
      file({ joints: twoJoints, links: [{ from: 0, to: 2 }] }),
      'links[0].to is 2, but the joints are numbered 0 to 1',
    ],
    [file({ joints: twoJoints, links: [{ from: 1, to: 1 }] }), 'links[0] joins joint 1 to itself'],
    [file({ damping: '0.5' }), 'damping must be a finite number, not the text "0.5"'],
    [file({ balls: null }), 'balls must be a list'],
    [file({ gravity: v(0, 1e7) }), 'gravity.y must be at most 1000000'],
    [file({ pegs: Array(10_001).fill(0) }), 'pegs has 10001 items, and the limit is 10000'],
    ['{"version": 1, "damping": 1e999}', 'damping must be a finite number, not Infinity'],
    ['{"version": 1, "damping": NaN}', 'damping must be a finite number, not NaN'],
    ['{"version": 1, "damping": -Infinity}', 'damping must be a finite number, not -Infinity'],
    ['{"version": 2, "springs": []}', 'version is 2, which is newer'],
    ['{"version": 1, "__proto__": {}}', '__proto__ is not a known field'],
    ['{}', 'version is missing'],
    ['[]', 'The scene must be an object'],
    [' ', 'The scene is empty'],
    ['{"version": 1,\r\n "version": 1}', 'Line 2, column 2: the field "version" is given twice'],
    ['{"version": 1\n "balls": []}', 'Line 2, column 2: expected "," or "}"'],
    ['{“version”: 1}', 'use straight double quotes'],
    ['{"version": 1', 'the file ends'],
    ['{"version" 1}', 'column 12: expected ":", but found "1"'],
    ['{"version": 1} }', 'expected the end of the file, but found "}"'],
    ['{"version": 1 # one\n}', 'column 15: expected "," or "}", but found "#"'],
    ['{"damping": 10px}', 'column 13: expected a value, but found "10px"'],
    ['{"ballsCollide": true;}', 'column 22: expected "," or "}", but found ";"'],
    ['{"balls": [,]}', 'expected a value, but found ","'],
    ['{"title": "a\n}', 'column 11: this text has no closing quote'],
    ['{"title": "C:\\scenes"}', 'column 11: this text has a stray backslash'],
    ['{"title": "a\fb"}', 'stray backslash or control character'],
    ['{"version": 1} /* end', 'column 16: this comment is never closed'],
    [`[${'0,'.repeat(3e6)}]`, 'column 6000000: more than 3000000 values'],
    ['['.repeat(1e5), 'nested more than 16 deep'],
    [new Uint8Array(50_000_001), 'larger than the limit of 50 MB'],
  ].map(([text, message]) => [message, text]),
)('refuses with: %s', (message, text) => {
  expect(() => parseScene(text)).toThrow(message);
});

test('the schema says what the reader asks for', () => {
  const { properties, required } = sceneSchema();
  expect(required).toEqual(['version']);
  expect(properties.balls.items).toMatchObject({
    required: ['position', 'radius'],
    additionalProperties: false,
    properties: { restitution: { minimum: 0, maximum: 1, default: 1 } },
  });
  expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(JSON.parse(sample))));
});

describe('fuzzing', () => {
  test('the reader agrees with JSON.parse', async () => {
    await fc.assert(
      fc.property(
        fc.json({ maxDepth: 5 }),
        (text) =>
          void expect(JSON.stringify(parseLooseJson(text))).toBe(JSON.stringify(JSON.parse(text))),
      ),
    );
  });

  test('a damaged file is read, or refused in one line', async () => {
    const edit = fc.tuple(
      fc.nat(sample.length),
      fc.nat(12),
      fc.oneof(
        fc.string({ maxLength: 4, unit: 'binary' }),
        fc.constantFrom('"', '/*', '-', '1e400', '[', 'null'),
      ),
    );
    await fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        try {
          expect(
            parseScene(
              edits.reduce(
                (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
                sample,
              ),
            ).version,
          ).toBe(1);
        } catch (error) {
          expect(error).toBeInstanceOf(SceneError);
          expect(error.message).not.toContain('\n');
        }
      }),
      { numRuns: 2000 },
    );
  });

  test('no accepted scene steps into one that would be refused', async () => {
    const among = (...values) => fc.constantFrom(...values);
    const pair = (part) => fc.record({ x: part, y: part });
    const position = pair(
      fc.oneof(
        { weight: 4, arbitrary: fc.integer({ min: 0, max: 12 }) },
        among(-1e9, 1e9, 1e-300, 400),
      ),
    );
    const velocity = pair(among(0, 0, 1e-300, -70, 300, 1e7, -1e7));
    const [mass, radius] = [among(1e-6, 1, 1, 1e9), among(1e-3, 2, 5, 1e6)];
    const some = (fields, requiredKeys = Object.keys(fields)) =>
      fc.array(fc.record(fields, { requiredKeys }), { maxLength: 6 });
    const scene = fc.record(
      {
        version: among(1),
        gravity: pair(among(0, 500, -1e6, 1e-300)),
        bounds: fc.record({ width: among(1e-3, 10, 1e9), height: among(4, 500) }),
        damping: among(0, 0.5, 1),
        substeps: among(1, 8),
        balls: some(
          { position, radius, velocity, mass, restitution: among(0, 0.5, 1), hangsFrom: position },
          ['position', 'radius', 'velocity', 'mass'],
        ),
        segments: some({ a: position, b: position, radius: among(0, 0, 3, 1e6) }),
        pegs: some({ position, radius: among(0, 4) }),
        joints: fc.array(fc.record({ position, velocity, mass, pinned: fc.boolean() }), {
          minLength: 4,
          maxLength: 4,
        }),
        links: some(
          {
            from: among(0, 1),
            to: among(2, 3),
            length: among(0, 1e-320, 10, 3e9),
            compliance: among(0, 1e-3, 1e6),
            breakingStrain: among(1e-9, 1),
          },
          ['from', 'to'],
        ),
      },
      { requiredKeys: ['version', 'balls', 'joints'] },
    );
    await fc.assert(
      fc.property(scene, among(1e-6, 1 / 60, 1), (wild, dt) => {
        const end = runFor(new World(wild), 6, dt).toScene();
        expect(parseScene(JSON.stringify(end))).toEqual(end);
      }),
      { numRuns: 600 },
    );
  });
});
