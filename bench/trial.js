// One engine on one scene, in a process of its own: the least effort that reaches the accuracy.
import { SCENES } from './scenes.js';

const DT = 1 / 60;
const EFFORTS = [
  1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 200,
];
const SAMPLES = 10;
/** An engine that needs longer than this for a step has lost, whatever it could reach. */
const SLOWEST_STEP_MS = 40;

const [engine, name] = process.argv.slice(2);
const { create } = await import(`./engines/${engine}.js`);
const { scene, steps, judge, oneEffort } = SCENES[name].make();

function attempt(effort) {
  const run = create(scene, effort, DT);
  const [samples, times] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const start = performance.now();
    for (let step = 0; step < steps / SAMPLES; step++) run.step();
    times.push((performance.now() - start) / (steps / SAMPLES));
    samples.push(run.read());
  }
  return { effort, ms: times.sort((a, b) => a - b)[SAMPLES / 2], ...judge(samples) };
}

/** Strides up the efforts until one passes, and then halves back. */
function leastEffort() {
  let [failed, index] = [-1, 0];
  let result = attempt(EFFORTS[0]);
  while (!result.passed) {
    if (index === EFFORTS.length - 1 || result.ms > SLOWEST_STEP_MS / 2) return result;
    [failed, index] = [index, Math.min(EFFORTS.length - 1, index + (index < 3 ? index + 1 : 4))];
    result = attempt(EFFORTS[index]);
  }
  while (index - failed > 1) {
    const middle = (index + failed) >> 1;
    const tried = attempt(EFFORTS[middle]);
    if (tried.passed) [index, result] = [middle, tried];
    else failed = middle;
  }
  return result;
}

let best = oneEffort ? attempt(4) : leastEffort();
// Warm runs for a second or so, keeping the best, so that compiling isn't counted against anyone.
for (
  let spent = best.ms * steps, runs = 0;
  spent < 1500 && runs < 12;
  spent += best.ms * steps, runs++
) {
  const again = attempt(best.effort);
  if (again.ms < best.ms) best = again;
}
console.log(JSON.stringify(best));
