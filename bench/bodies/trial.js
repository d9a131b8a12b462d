// One engine on one scene, in a process of its own: the fastest setting that reaches the accuracy.
import { BODY_SCENES, STEPS_A_SECOND } from './scenes.js';

/** A run is never cut off before this many steps and milliseconds, so that compiling is over. */
const [FAIR_STEPS, FAIR_MS] = [20, 2000];
/** A run that takes less than this is made twice, and the faster one counts. */
const CHEAP_MS = 2500;

const [engine, name, firstRung, patience] = process.argv.slice(2);
const { LADDER, create } = await import(`./engines/${engine}.js`);
const { allowance, make } = BODY_SCENES[name];
const { scene, seconds, passesSquashed, judge } = make();
const steps = seconds * STEPS_A_SECOND;
let msLeft = allowance * 1000 * Number(patience);

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** Its outcome is 'reached', 'failed', or 'capped' if it could not end in the time left. */
function attempt(rung) {
  const settings = LADDER[rung];
  const run = create(scene, settings, 1 / STEPS_A_SECOND);
  const [samples, times] = [[], []];
  let spent = 0;
  const end = (outcome, accuracy, ms = spent / times.length) => {
    msLeft -= spent;
    return { rung, settings, outcome, accuracy, ms };
  };
  while (times.length < steps) {
    const start = performance.now();
    run.step();
    times.push(performance.now() - start);
    spent += times.at(-1);
    const done = times.length;
    if (done % STEPS_A_SECOND === 0) {
      samples.push(run.read());
      const { lost, accuracy } = judge(samples);
      if (lost) return end('failed', `${accuracy} by ${samples.length} s`);
    }
    if (done % FAIR_STEPS === 0 && done < steps && spent > FAIR_MS) {
      const usual = median(times);
      if (spent + usual * (steps - done) > msLeft)
        return end('capped', `cut off at step ${done} of ${steps}`, usual);
    }
  }
  run.step();
  const { passed, accuracy } = judge(samples, run.read());
  return end(passed ? 'reached' : 'failed', accuracy);
}

function measure(rung) {
  const first = attempt(rung);
  if (first.outcome !== 'reached' || first.ms * steps > CHEAP_MS) return first;
  const second = attempt(rung);
  return second.outcome === 'reached' && second.ms < first.ms ? second : first;
}

/** A squashed pile has more contacts, so a higher rung can be faster. It climbs while that holds. */
function climb() {
  const tried = [];
  let best;
  for (let rung = Number(firstRung); rung < LADDER.length; rung++) {
    if (best && (!passesSquashed || best.ms * steps > msLeft)) break;
    const result = measure(rung);
    tried.push(result);
    if (result.outcome === 'capped' || (best && result.ms >= best.ms)) break;
    if (result.outcome === 'reached') best = result;
  }
  return { ...(best ?? tried.at(-1)), tried };
}

console.log(JSON.stringify(climb()));
