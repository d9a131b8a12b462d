import { presetScene } from '../../src/sandbox/presets.ts';
import { setupOf } from '../../src/sandbox/setup.ts';
import { Table } from '../../src/sandbox/table.ts';

/** A sandbox's table, holding a scene or the preset of that name. */
export function tableWith(scene, options?) {
  const table = new Table(setupOf(typeof scene === 'string' ? presetScene(scene) : scene), options);
  const point = (type, at) => table.act({ type, at, slack: 8 * table.bench.unit });
  function use(tool, from, to = from) {
    table.act({ type: 'tool', tool });
    point('press', from);
    point('move', to);
    point('release', to);
  }
  const edit = (change, ...rest) =>
    table.act({ type: 'edit', change: (setup) => change(setup, ...rest) });
  return { table, bench: table.bench, point, use, edit, run: table.bench.run };
}
