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

/** A frame's work: from the start of its callbacks until the browser has painted. */
function timeFrames(page) {
  return page.addInitScript(() => {
    Object.assign(window, { frameTimes: [], longTasks: [] });
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = () => window.frameTimes.push(performance.now() - start);
        port2.postMessage(0);
        callback(time);
      });
  });
}

async function dragTime(page, session, handle) {
  await page.evaluate(() => (window.frameTimes.length = 0));
  await circleWith(session, handle, 80);
  return percentile(await page.evaluate(() => window.frameTimes), 0.95);
}

async function control(browser, slowdown) {
  const url = `data:text/html,${encodeURIComponent(CONTROL)}`;
  const { page, session } = await open(browser, url, slowdown, timeFrames);
  return [await dragTime(page, session, page.locator('canvas')).finally(() => page.close())];
}

async function lesson(browser, url, slowdown) {
  const { page, session } = await open(browser, url, slowdown, timeFrames);
  await page.waitForLoadState('networkidle');
  const tasks = await page.evaluate(async () => {
    window.longTasks.length = 0;
    while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
      scrollBy(0, 50);
      await new Promise(requestAnimationFrame);
    }
    return window.longTasks;
  });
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
