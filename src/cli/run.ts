// carom run: a scene file in, and its future out.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { parseScene, SceneError, World, type Scene } from '../physics/index.ts';
import { checkSceneSize } from '../physics/scene/parse.ts';
import { writeScene } from '../physics/scene/write.ts';
import { bodyColumns, bodyRows } from '../physics/world/body-rows.ts';
import { LONGEST_STEP, SHORTEST_STEP } from '../physics/world/basic-world.ts';
import { readNumber, readOptions, UsageError } from './options.ts';

const MOST_STEPS = 1e9;
const READ_FAULTS: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

async function readScene(path: string): Promise<Scene> {
  const name = path === '-' ? 'standard input' : path;
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      checkSceneSize((size += (chunk as Buffer).length));
      chunks.push(chunk as Buffer);
    }
    return parseScene(Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof SceneError) throw new SceneError(`${name}: ${error.message}`);
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Can’t read ${name}: ${READ_FAULTS[code] ?? message}.`);
  }
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Shows a percentage on a terminal, once a run has proved to be a long one. */
function progressMeter(visible: boolean): (share: number) => void {
  let due = performance.now() + 500;
  let shown = false;
  return (share) => {
    if (!visible) return;
    if (share === 1 && shown) process.stderr.write('\r\x1b[K');
    if (share === 1 || performance.now() < due) return;
    due = performance.now() + 100;
    shown = true;
    process.stderr.write(`\rRunning: ${Math.floor(share * 100)}%`);
  };
}

export async function run(args: string[]): Promise<void> {
  const { options, words } = readOptions(args, ['seconds', 'dt', 'format']);
  const { format = 'json' } = options;
  if (words.length !== 1)
    throw new UsageError('Name one scene file, as in: carom run scene.json --seconds 10');
  if (options.seconds === undefined)
    throw new UsageError('Say how long to run, as in: --seconds 10');
  if (format !== 'json' && format !== 'csv')
    throw new UsageError(`--format must be json or csv, not "${format}".`);
  const seconds = readNumber('seconds', options.seconds, 0, 1e7);
  const dt = readNumber('dt', options.dt ?? '1/60', SHORTEST_STEP, LONGEST_STEP);
  // A last, shorter step makes up any remainder, so that the run ends on time.
  const steps = Math.ceil((seconds - SHORTEST_STEP * 0.999) / dt);
  if (steps > MOST_STEPS)
    throw new UsageError(
      `That is ${steps} steps, and the limit is ${MOST_STEPS}. Use a larger --dt.`,
    );

  const world = new World(await readScene(words[0]));
  const csv = format === 'csv';
  const progress = progressMeter(process.stderr.isTTY && !(csv && process.stdout.isTTY));
  if (csv) await print(`${bodyColumns(world)}\n${bodyRows(world, 0, 0)}`);
  let overloads = 0;
  for (let step = 1; step <= steps; step++) {
    const left = seconds - (step - 1) * dt;
    world.step(left < dt * (1 - 1e-6) ? Math.max(left, SHORTEST_STEP) : dt);
    if (world.overloaded) overloads++;
    if (csv) await print(bodyRows(world, step, Math.min(seconds, step * dt)));
    progress(step / steps);
  }
  if (!csv) await print(writeScene(world.toScene()));
  if (overloads > 0)
    process.stderr.write(
      `The scene is too crowded: ${overloads} of ${steps} steps left some work undone.\n`,
    );
}
