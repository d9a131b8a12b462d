// Carom beside its peers: time per step, with the accuracy reached.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { SCENES } from './scenes.js';

const PEERS = ['matter-js', 'planck', 'rapier'];

function trial(engine, name) {
  const script = fileURLToPath(new URL('trial.js', import.meta.url));
  return {
    engine,
    ...JSON.parse(
      execFileSync(process.execPath, [script, engine, name], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .at(-1),
    ),
  };
}

export function benchEngine(only) {
  const ours = {};
  console.log(
    '| Scene | Engine | Effort | ms a step | Accuracy | Reached |\n| --- | --- | --: | --: | --- | --- |',
  );
  const verdicts = Object.entries(SCENES)
    .filter(([name]) => !only.length || only.includes(name))
    .flatMap(([name, { title, target }]) => {
      const engines = [
        'carom',
        ...PEERS,
        ...(['cloth', 'chain'].includes(name) ? ['pocket-physics'] : []),
      ];
      const [carom, ...peers] = engines.map((engine) => {
        const result = trial(engine, name);
        const { effort, ms, accuracy, passed } = result;
        console.log(
          `| ${engine === 'carom' ? title : ''} | ${engine} | ${effort} | ${Number(ms.toPrecision(3))} | ${accuracy} | ${passed ? 'yes' : 'no'} |`,
        );
        return result;
      });
      ours[name] = carom.ms;
      if (!target) return [];
      const [rival] = peers.filter(({ passed }) => passed).sort((a, b) => a.ms - b.ms);
      if (!rival) return `${title}: no peer reached the accuracy.`;
      const times = rival.ms / carom.ms;
      return `${title}: ${times.toFixed(1)} times as fast as ${rival.engine}; the target of ${target} is ${carom.passed && times >= target ? 'met' : 'MISSED'}.`;
    });
  if (ours.gas && ours.bigGas)
    verdicts.push(
      `Ten times the balls take ${(ours.bigGas / ours.gas).toFixed(1)} times as long; the target is at most 13.`,
    );
  console.log(`\n${verdicts.join('\n')}\n`);
}
