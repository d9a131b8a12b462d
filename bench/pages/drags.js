// How long a frame of a drag takes, on every figure of the heaviest lessons.
import { wakeAll } from '../../tests/support/site.ts';
import { centreOn, circleWith, HEAVIEST, medians, open, percentile } from './drive.js';

/** The least that a figure could do, to show what this machine charges for a frame. */
const CONTROL = `<canvas width="820" height="420"></canvas><script>
  const context = document.querySelector('canvas').getContext('2d', { alpha: false });
  onpointermove = ({ x, y }) => requestAnimationFrame(() => {
    context.fillStyle = 'white';
    context.fillRect(0, 0, 820, 420);
    context.fillStyle = 'red';
    context.beginPath();
    context.arc(x, y, 20, 0, 7);
    context.fill();
  });
</script>`;

/**
 * All that the page's thread does from the start of one frame to the start of the next, input,
 * layout and painting included. It comes from a trace, since a timer set in the page can wait behind
 * several frames of a drag.
 */
async function dragTime(page, session, handle) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  await circleWith(session, handle, 80);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const named = (name) => traceEvents.filter((event) => event.name === name && event.dur);
  const callbacks = named('FireAnimationFrame');
  if (callbacks.length === 0) throw new Error(`The drag on ${page.url()} drew no frames`);
  const tasks = named('ThreadControllerImpl::RunTask')
    .filter(({ pid, tid }) => pid === callbacks[0].pid && tid === callbacks[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const frames = [];
  for (const { ts, dur } of tasks) {
    if (callbacks.some((it) => it.ts >= ts && it.ts < ts + dur)) frames.push(0);
    if (frames.length > 0) frames[frames.length - 1] += dur / 1000;
  }
  return percentile(frames, 0.95);
}

async function control(browser) {
  const { page, session } = await open(browser, `data:text/html,${encodeURIComponent(CONTROL)}`);
  return [await dragTime(page, session, page.locator('canvas')).finally(() => page.close())];
}

async function lesson(browser, url) {
  const { page, session } = await open(browser, url);
  await wakeAll(page);
  const times = [];
  for (const figure of await page.locator('[data-figure]:has([data-handle])').all()) {
    await centreOn(figure);
    times.push(await dragTime(page, session, figure.locator('[data-handle]').last()));
  }
  await page.close();
  return [percentile(times, 0.5), Math.max(...times)];
}

export async function drags(browser, site) {
  console.log('A drag’s time is its 95th percentile.');
  const [floor] = await medians(() => control(browser));
  console.log(`  one circle on an empty page: ${floor.toFixed(1)} ms`);
  for (const slug of HEAVIEST) {
    const [typical, worst] = await medians(() => lesson(browser, `${site}/lessons/${slug}/`));
    console.log(
      `  ${slug}: ${typical.toFixed(1)} ms on the median figure and ${worst.toFixed(1)} ms on the worst`,
    );
  }
}
