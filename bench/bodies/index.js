// Carom beside its peers on bodies that turn: npm run bench -- bodies [scenes] [engines]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BODY_SCENES } from './scenes.js';
import { scalingVerdict, speedVerdicts } from './targets.js';

const ENGINES = [
  'carom',
  'box2d3-wasm',
  'rapier',
  'rapier-simd',
  'phaser-box2d',
  'planck',
  'matter-js',
];
const SCENES = Object.keys(BODY_SCENES);
/** Multiplies every allowance of time. */
const PATIENCE = Number(process.env.PATIENCE ?? 1);

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function trial(engine, name, firstRung = 0) {
  const script = fileURLToPath(new URL('trial.js', import.meta.url));
  const args = [script, engine, name, String(firstRung), String(PATIENCE)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) refuse(`${engine} broke on ${name}:\n${stderr}`);
  return { engine, ...JSON.parse(stdout.trim().split('\n').at(-1)) };
}

const figure = (ms) => Number(ms.toPrecision(3));
const describe = (settings) =>
  Object.entries(settings)
    .map(([key, value]) => `${key} ${value}`)
    .join(', ');

function printRow(title, { engine, rung, settings, ms, accuracy, outcome, tried }) {
  const others = tried
    .filter((other) => other.rung !== rung)
    .map(
      (other) =>
        `${Object.values(other.settings).join('/')} ${other.outcome} at ${figure(other.ms)}`,
    );
  const cells = [
    title,
    engine,
    describe(settings),
    figure(ms),
    accuracy,
    outcome,
    others.join('; '),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

export function benchBodies(only) {
  const stranger = only.find((word) => !SCENES.includes(word) && !ENGINES.includes(word));
  if (stranger)
    refuse(
      `There is no scene or engine "${stranger}". The scenes are ${SCENES.join(', ')}, and the engines ${ENGINES.join(', ')}.`,
    );
  if (!(PATIENCE > 0)) refuse(`PATIENCE must be a number above 0, not "${process.env.PATIENCE}".`);
  const chosen = (all) => {
    const named = all.filter((word) => only.includes(word));
    return named.length ? named : all;
  };
  const scenes = chosen(SCENES);
  const wanted = (name) =>
    scenes.some((each) => each === name || BODY_SCENES[each].tenTimes === name);

  console.log('| Scene | Engine | Settings | ms a step | Accuracy | Outcome | Also tried |');
  console.log('| --- | --- | --- | --: | --- | --- | --- |');
  const [results, verdicts] = [{}, []];
  for (const name of SCENES.filter(wanted)) {
    const { title, harderThan, tenTimes } = BODY_SCENES[name];
    // The targets ask only Carom to scale.
    const engines = chosen(ENGINES).filter(
      (engine) => engine === 'carom' || (!tenTimes && scenes.includes(name)),
    );
    results[name] = {};
    for (const engine of engines) {
      // A setting that failed an easier scene isn't tried again.
      const easier = results[harderThan ?? tenTimes]?.[engine];
      const firstRung =
        easier?.tried.find(({ outcome }) => outcome !== 'failed')?.rung ?? easier?.rung;
      results[name][engine] = trial(engine, name, firstRung);
      printRow(engine === engines[0] ? title : '', results[name][engine]);
    }
    const { carom } = results[name];
    const lines =
      tenTimes && carom
        ? [scalingVerdict(results[tenTimes].carom, carom)]
        : speedVerdicts(results[name]);
    verdicts.push(...lines.map((line) => `${title}, ${line}`));
  }
  const all = Object.values(results).flatMap(Object.values);
  if (all.some(({ outcome }) => outcome === 'capped'))
    verdicts.push(
      'A capped run was too slow to end in its allowance, and shows its median step so far. PATIENCE=10 allows ten times as long.',
    );
  console.log(`\n${verdicts.join('\n')}\n`);
}
