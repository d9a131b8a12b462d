// What the results of one scene mean for the targets.

/** `most` is the greatest share of the fastest such peer's time that Carom may take. */
const TARGETS = [
  {
    wording: '3 times as fast as any plain JavaScript peer',
    peers: ['phaser-box2d', 'planck', 'matter-js'],
    most: 1 / 3,
  },
  { wording: 'ahead of Rapier', peers: ['rapier', 'rapier-simd'], most: 1 },
  { wording: 'within 1.5 times of box2d3-wasm', peers: ['box2d3-wasm'], most: 1.5 },
];
const MOST_FOR_TEN_TIMES = 15;

const reached = (result) => result?.outcome === 'reached';

function verdict(carom, results, { peers, most }) {
  if (!reached(carom)) return 'MISSED, as Carom did not reach the accuracy';
  // A capped peer might have reached the accuracy, so it competes with the time that it showed.
  const rivals = peers
    .map((engine) => results[engine])
    .filter(({ outcome }) => outcome !== 'failed')
    .sort((a, b) => a.ms - b.ms);
  const beaten = ({ ms }) => carom.ms <= most * ms;
  const rival = rivals.find((each) => reached(each) && !beaten(each)) ?? rivals[0];
  if (!rival) return 'met, as no such peer reached the accuracy';
  const ratio = `${(rival.ms / carom.ms).toFixed(2)} times the speed of ${rival.engine}`;
  const met = beaten(rival);
  if (reached(rival)) return `${met ? 'met' : 'MISSED'}, at ${ratio}`;
  return `${met ? 'met' : 'UNDECIDED'}, at about ${ratio}, which was capped`;
}

/** `results` is by engine. A target is judged only if all the engines that it names were run. */
export function speedVerdicts(results) {
  return TARGETS.filter(({ peers }) => ['carom', ...peers].every((engine) => results[engine])).map(
    (target) => `${target.wording}: ${verdict(results.carom, results, target)}.`,
  );
}

export function scalingVerdict(small, large) {
  const wording = `at most ${MOST_FOR_TEN_TIMES} times the time of a tenth of the bodies`;
  if (!reached(small) || !reached(large))
    return `${wording}: MISSED, as Carom did not reach the accuracy.`;
  const times = large.ms / small.ms;
  return `${wording}: ${times <= MOST_FOR_TEN_TIMES ? 'met' : 'MISSED'}, at ${times.toFixed(1)}.`;
}
