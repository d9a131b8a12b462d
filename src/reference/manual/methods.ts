// Every public member of World.

export interface Method {
  readonly name: string;
  /** As it is written after `world.` */
  readonly call: string;
  readonly does: string;
}

const method = (call: string, does: string): Method => ({ name: call.split('(')[0], call, does });

// prettier-ignore
export const METHODS: Readonly<Record<string, readonly Method[]>> = {
  'Running a world': [
    method('step(dt)', 'Moves everything on by `dt` seconds, from 0.000001 to 1. Keep `dt` the same from step to step. A step of 0 only empties the lists of what happened.'),
    method('settings', 'A copy of `gravity`, `bounds` and the other settings.'),
    method('configure(changes)', 'Changes the settings that are given, and wakes every body. `bounds: undefined` takes the walls away.'),
  ],
  'Reading and changing items': [
    method('add(kind, item)', 'Adds an item at the end of its list, and returns its index.'),
    method('get(kind, which)', 'A copy of an item as it is now. The `from` and `to` of a link or hinge come back as indexes.'),
    method('set(kind, which, changes)', 'Changes the fields that are given. Each is replaced whole, `data` and `motor` too. One given as `undefined` goes back to its default.'),
    method('count(kind)', 'How many items a list holds.'),
    method('indexOf(kind, id)', 'The index of the item with this id, or −1 if there is none.'),
    method('remove(kind, which)', 'Removes one item. Later ones move up a place.'),
    method('removeAll(refs)', 'Removes many at once. Each ref has a `kind`, and an `id` or an `index`. If it has both, the id counts.'),
    method('positions(kind, into?)', 'The positions of all the balls, bodies, joints or pegs, as a `Float64Array` of x, y, x, y and so on. It is the fast way to draw a crowd. Pass the last result as `into` to use it again.'),
    method('strain(which)', 'A link’s stretch, as a share of its length. It is below 0 when the link is squeezed.'),
  ],
  'Moving things': [
    method('push(kind, which, impulse, at?)', 'Adds an impulse, in mass·px/s, to a ball, joint or body. A body is pushed at the world point `at`, or else at its centre of mass. A pinned joint, or a driven or fixed body, takes no notice.'),
    method('drag(kind, which, target, at?)', 'Pulls a ball, joint or body to `target` in every step until it is released. A body is held at the world point `at`; or else at the first target, if that is on it; or else at its centre of mass.'),
    method('release(kind?, which?)', 'Lets go of one item, of all of a kind, or of everything. Each keeps its velocity.'),
  ],
  'Looking around': [
    method('cast(from, motion, options?)', 'The first thing on the way from `from` along `motion`, as `{ kind, index, id, t, point, normal }`, or `null`. The options are a `radius` in pixels, 0 by default, and `ignores`, a list of groups.'),
    method('at(point)', 'A ref to everything that covers a point, sensors too. A point beyond a wall is in that wall.'),
  ],
  'What happened in the last step': [
    method('hits', 'Every hit, as `{ a, b, point, normal, speed }`. The normal points at `a`, and the speed is in px/s.'),
    method('entered', 'What came into a sensor, as `{ sensor, visitor }`.'),
    method('left', 'What went out of a sensor, in the same form. Being removed doesn’t count.'),
    method('breaks', 'The links that broke and were removed, as `{ link, from, to, strain }`, with the most overloaded first.'),
    method('contacts', 'Only the hits that balls made on anything but a body, as `{ ball, kind, index, point, normal, speed }`. Here a kind is singular, such as `\'peg\'`. Most games want `hits`.'),
    method('overloaded', 'Whether the step ran out of its budget, and left some work undone.'),
  ],
  'Copying a world': [
    method('toScene()', 'The world as plain data, from which `new World(scene)` goes on exactly.'),
    method('toJSON()', 'The same, so that `JSON.stringify(world)` works.'),
    method('clone()', 'An exact copy, with any drags. It is far faster than going through a scene.'),
    method('byteLength', 'About how many bytes a clone takes.'),
  ],
};
