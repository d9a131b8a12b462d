// Each of the workshop's starters, played by keyboard for four seconds.
import { readdirSync } from 'node:fs';
import { medians, open } from './drive.js';

const KEYS = ['Space', 'ArrowLeft', 'Space', 'ArrowRight'];

/** Runs in the page. A tick is sent only once the last is drawn, so each with a step is a frame. */
function countTicks() {
  const { postMessage } = MessagePort.prototype;
  window.counts = { frames: 0, steps: 0 };
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.steps) {
      window.counts.frames++;
      window.counts.steps += message.steps;
    }
    postMessage.call(this, message, ...rest);
  };
}

async function rates(browser, site, name) {
  const { page } = await open(browser, `${site}/make/#starter=${name}`, (opening) =>
    opening.addInitScript(countTicks),
  );
  await page.locator('.cm-content').waitFor();
  await page.getByRole('button', { name: 'Run', exact: true }).first().click();
  await page.locator('[data-game=running]').waitFor();
  const read = () => page.evaluate(() => ({ ...window.counts, time: performance.now() }));
  // The first second is spent aiming, which is when a preview runs.
  const before = await read();
  await page.waitForTimeout(1000);
  for (const key of KEYS) await page.keyboard.press(key, { delay: 750 });
  const after = await read();
  await page.close();
  return ['frames', 'steps'].map(
    (count) => ((after[count] - before[count]) * 1000) / (after.time - before.time),
  );
}

export async function starters(browser, site) {
  for (const file of readdirSync('src/workshop/starters').filter((name) => name.endsWith('.js'))) {
    const name = file.slice(0, -'.js'.length);
    const [frames, steps] = await medians(() => rates(browser, site, name));
    console.log(
      `starter ${name}, played: ${frames.toFixed(1)} frames and ${steps.toFixed(1)} steps a second`,
    );
  }
}
