// A link replays its run, so what released steps do must not change by one bit. The hashes are in
// __snapshots__. `npm run pin -- <name>` renews one, and the commit must say why.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exercisesOf } from '../../src/catalog/exercises.ts';
import { LEVELS } from '../../src/games/bridge/levels.ts';
import { Playback } from '../../src/kit/run/playback.ts';
import { posedRun } from '../../src/kit/run/run.ts';
import { stageOf } from '../../src/kit/run/stage.ts';
import { parseScene, World } from '../../src/physics/index.ts';
import { PRESETS, presetScene } from '../../src/sandbox/presets.ts';
import { built, tested, WINNERS } from '../support/bridges.ts';
import { busyScene } from '../support/busy-scene.ts';
import { allFigures, slugs } from '../support/figures.ts';
import { fingerprint } from './fingerprint.ts';
import { scriptedReader, takesInput } from './scripted-reader.ts';

const [STEPS, GAME_STEPS, LOOK_EVERY] = [240, 1800, 60];

const figures = await allFigures();
for (const slug of slugs) {
  for (const [name, { figure }] of Object.entries(await exercisesOf(slug))) {
    if (figure && !figures.some(([, other]) => other === figure))
      figures.push([`exercise ${slug}/${name}`, figure]);
  }
}

function runOf(figure, params, inputAt = () => undefined) {
  const playback = new Playback(figure.simulation, { params, seed: 1, uses: figure.uses });
  const last = Math.min(playback.length, figure.game ? GAME_STEPS : STEPS);
  const looks = [];
  while (playback.step < last) {
    playback.advance(inputAt(playback.step, playback.state));
    if (playback.step % LOOK_EVERY === 0 || playback.step === last)
      looks.push(fingerprint(playback.state));
  }
  return fingerprint(looks);
}

test.for(figures)('%s', ([, figure]) => {
  const run = posedRun(figure);
  // Drawing may use any maths, so its last bits aren't promised.
  const marks = (narrow) => fingerprint(stageOf(run, { narrow }).picture.marks, 2);
  const pins = { wide: marks(false), narrow: marks(true) };
  if (figure.simulation) pins.run = runOf(figure, run.params);
  if (figure.simulation && takesInput(figure)) {
    pins.played = runOf(figure, run.params, scriptedReader(figure, run.params));
    expect(pins.played, 'the input should make a difference').not.toBe(pins.run);
  }
  expect(pins).toMatchSnapshot();
});

test.for(WINNERS.map((design, level) => [LEVELS[level].name, level, design]))(
  'the crossing of %s',
  ([, level, design]) => {
    const state = built(level, design);
    tested(state);
    expect(fingerprint(state)).toMatchSnapshot();
  },
);

const scenes = [
  ...Object.keys(PRESETS).map((name) => [`preset ${name}`, presetScene(name)]),
  ...readdirSync('examples').map((file) => [
    `example ${file}`,
    parseScene(readFileSync(`examples/${file}`)),
  ]),
  ['the busy scene', busyScene()],
];

function futureOf(scene, dragged) {
  const world = new World(scene);
  const kind = world.count('balls') ? 'balls' : 'joints';
  const index = world.count(kind) - 1;
  const looks = [];
  for (let step = 0; step < STEPS; step++) {
    if (dragged && index >= 0 && step < 30) {
      const { x, y } = world.get(kind, index).position;
      world.drag(kind, index, { x: x + 2, y: y - 3 });
    } else world.release();
    world.step(1 / 60);
    looks.push(world.contacts, world.breaks);
  }
  return fingerprint([world, looks]);
}

test.for(scenes)('%s', ([, scene]) => {
  expect({ run: futureOf(scene, false), dragged: futureOf(scene, true) }).toMatchSnapshot();
});
