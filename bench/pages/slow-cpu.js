// Scrolling and dragging with the CPU slowed four times.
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

function watchLongTasks(page) {
  return page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
}

/**
 * All that the page's thread does from the start of one frame to the start of the next, since a
 * slow frame leaves some of its work to later tasks. It comes from a trace, since a timer set in
 * the page can wait behind several frames of a drag.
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

async function control(browser, slowdown) {
  const url = `data:text/html,${encodeURIComponent(CONTROL)}`;
  const { page, session } = await open(browser, url, slowdown);
  return [await dragTime(page, session, page.locator('canvas')).finally(() => page.close())];
}

async function lesson(browser, url, slowdown) {
  const { page, session } = await open(browser, url, slowdown, watchLongTasks);
  await page.waitForLoadState('networkidle');
  const tasks = await page.evaluate(async () => {
    window.longTasks.length = 0;
    while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
      scrollBy(0, 50);
      await new Promise(requestAnimationFrame);
    }
    return window.longTasks;
  });
  // A page whose figures never started would scroll very smoothly.
  await page.locator('[data-figure]:not([data-ready])').first().waitFor({ state: 'detached' });
  const drags = [];
  for (const figure of await page.locator('[data-figure]:has([data-handle])').all()) {
    await centreOn(figure);
    drags.push(await dragTime(page, session, figure.locator('[data-handle]').last()));
  }
  await page.close();
  return [tasks.length, Math.max(0, ...tasks), percentile(drags, 0.5), Math.max(...drags)];
}

export async function slowCpu(browser, site) {
  for (const slowdown of [4, 1]) {
    console.log(`CPU slowed ${slowdown}×. A drag's time is its 95th percentile.`);
    const [floor] = await medians(() => control(browser, slowdown));
    console.log(`  one circle on an empty page: ${floor.toFixed(0)} ms`);
    for (const slug of HEAVIEST) {
      const [tasks, longest, typical, worst] = (
        await medians(() => lesson(browser, `${site}/lessons/${slug}/`, slowdown))
      ).map(Math.round);
      console.log(
        `  ${slug}: ${typical} ms on the median figure and ${worst} ms on the worst; scrolling has ${tasks} tasks over 50 ms${tasks ? ` (longest ${longest} ms)` : ''}`,
      );
    }
  }
}
