import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, ballAt, runFor, v } from '../../../../support/worlds.ts';

const named = (id, x = 0) => ballAt(x, 0, 0, 0, { id });
const jointsOf = (...ids) => ids.map((id, k) => ({ position: v(10 * k, 0), id }));

test('after any edits, the items and their ids are what a plain array would hold', async () => {
  const edit = fc.record({
    verb: fc.constantFrom('add', 'add', 'rename', 'remove', 'removeAll', 'clone'),
    id: fc.constantFrom(undefined, ...'abcdefg'),
    picks: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
  });
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
      let world = after({}, 0);
      let model = [];
      edits.forEach(({ verb, id, picks }, x) => {
        const rows = picks.map((pick) => pick % model.length);
        const isFree = id === undefined || model.every((item) => item.id !== id);
        if (verb === 'clone') world = world.clone();
        else if (verb === 'add' && !isFree)
          expect(() => world.add('balls', named(id))).toThrow('already has');
        else if (verb === 'add') model[world.add('balls', named(id, x))] = { id, x };
        else if (model.length === 0) return;
        else if (verb === 'rename' && isFree) {
          world.set('balls', rows[0], { id });
          model[rows[0]].id = id;
        } else if (verb === 'remove')
          world.remove('balls', model.splice(rows[0], 1)[0].id ?? rows[0]);
        else if (verb === 'removeAll') {
          world.removeAll(rows.map((index) => ({ kind: 'balls', index })));
          model = model.filter((_, row) => !rows.includes(row));
        }
        if (x % 3 > 0) return;
        for (const name of 'abcdefg')
          expect(world.indexOf('balls', name)).toBe(model.findIndex((item) => item.id === name));
      });
      expect(world.toScene().balls.map(({ id, position }) => ({ id, x: position.x }))).toEqual(
        model,
      );
    }),
  );
});

test('an id serves wherever an index does', () => {
  const links = [{ from: 'b', to: 'c', length: 5, id: 'rod' }];
  const world = after({ joints: jointsOf('a', 'b', 'c'), links, balls: [named('a', 500)] }, 0);
  world.remove('joints', 'a');
  expect(world.get('links', 'rod')).toMatchObject({ from: 0, to: 1 });
  expect(world.strain('rod')).toBe(1);
  world.drag('balls', 'a', v(501, 0));
  runFor(world, 1).release('balls', 'a');
  expect(runFor(world, 1).get('balls', 'a').position.x).toBeCloseTo(502, 9);
  expect(() => world.get('joints', 'a')).toThrow('None of the joints has the id "a"');
});

test('removeAll trusts an id over an index, and passes over walls and what has gone', () => {
  const world = after({ balls: ['a', 'b', 'c'].map((id) => named(id)) }, 0);
  world.removeAll([
    { kind: 'balls', index: 0, id: 'b' },
    { kind: 'balls', index: 2, id: 'gone' },
    { kind: 'balls', index: 9 },
    { kind: 'walls', index: 0 },
  ]);
  expect(world.toScene().balls.map(({ id }) => id)).toEqual(['a', 'c']);
});

test('a joint and a link can go together', () => {
  const links = ['ab', 'bc', 'cd'].map((id) => ({ from: id[0], to: id[1], id }));
  const world = after({ joints: jointsOf(...'abcd'), links }, 0);
  world.removeAll([
    { kind: 'joints', index: 0 },
    { kind: 'links', index: 1 },
  ]);
  expect(world.toScene().links).toMatchObject([{ id: 'cd', from: 1, to: 2 }]);
});

test('release lets go of every item of a kind, and of no other', () => {
  const world = after({ balls: [named('a'), named('b', 100)], joints: jointsOf('j') }, 0);
  world.drag('balls', 0, v(1, 0));
  world.drag('balls', 1, v(101, 0));
  world.drag('joints', 0, v(1, 0));
  runFor(world, 1).release('balls');
  runFor(world, 1);
  expect([...world.positions('balls'), ...world.positions('joints')].map(Math.round)).toEqual([
    2, 0, 102, 0, 1, 0,
  ]);
});

test('a string is cut by taking away what it hangs from', () => {
  const world = after({ balls: [ballAt(0, 50, 0, 0, { hangsFrom: v(0, 0) })] }, 0);
  world.set('balls', 0, { hangsFrom: undefined });
  expect(world.get('balls', 0)).not.toHaveProperty('stringLength');
});

test.each([
  ['not the text "0.1"', (world) => world.step('0.1')],
  ['positions takes one of balls, joints, bodies, pegs', (world) => world.positions('segments')],
  ['drag takes one of balls, joints, bodies', (world) => world.drag('pegs', 0, v(0, 0))],
  ['release takes one of', (world) => world.release('ball')],
  ['push takes one of', (world) => world.push('pegs', 0, v(0, 0))],
  ['target must be an object', (world) => world.drag('balls', 0)],
  ['impulse.x must be a finite number', (world) => world.push('balls', 0, v(NaN, 0))],
  ['"constructor" isn’t one of', (world) => world.count('constructor')],
  ['An id is text, not 0', (world) => world.indexOf('balls', 0)],
  ['The change to balls[0] must be an object', (world) => world.set('balls', 0)],
  ['balls[0].id is "b", which balls[1] already has', (world) => world.set('balls', 0, { id: 'b' })],
  ['removeAll takes a list', (world) => world.removeAll({ kind: 'balls', index: 0 })],
  ['A ref has a kind', (world) => world.removeAll([{ kind: 'balls', index: 0 }, null])],
  ['"ball" isn’t one of', (world) => world.removeAll([{ kind: 'ball', index: 0 }])],
  ['Did you mean "ignores"', (world) => world.cast(v(0, 0), v(1, 0), { ignore: [] })],
])('a bad call changes nothing, and says: %s', (message, call) => {
  const world = after(
    { balls: [named('a'), named('b')], pegs: [{ position: v(0, 0), radius: 1 }] },
    0,
  );
  const before = world.toScene();
  expect(() => call(world)).toThrow(message);
  expect(world.toScene()).toEqual(before);
});
