// The built site in Chromium: frame rates, dragging and scrolling on a slow CPU, memory and Lighthouse.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../scripts/browser.ts';
import { runFrames, takeOverFrames } from '../tests/support/browser.ts';
import { LESSONS, wakeAll } from '../tests/support/site.ts';

/** The lesson of each part with the most to load and draw. */
const HEAVIEST = ['reflection', 'curved-paddles', 'many-bodies'];
const DEBUG_PORT = 9333;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Compresses text, as any real host does. */
function serveSite() {
  const zipped = new Map();
  const server = createServer((request, response) => {
    const path = `dist${new URL(request.url, 'http://site').pathname.replace(/\/$/, '/index.html')}`;
    const type = TYPES[extname(path)];
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!type) return response.end(readFileSync(path));
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
    response
      .writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, 'Content-Encoding': 'gzip' })
      .end(zipped.get(path));
  });
  return new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(server)));
}

async function open(browser, url, slowdown = 1, prepare = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await prepare(page);
  await page.goto(url);
  return { page, session };
}

async function centreOn(figure) {
  await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await figure.and(figure.page().locator('[data-ready]')).waitFor();
}

async function circleWith(page, handle, moves) {
  const { x, y, width, height } = await handle.boundingBox();
  const [cx, cy] = [x + width / 2, y + height / 2];
  await page.mouse.move(cx, cy);
  await page.mouse.down();
  for (let move = 0; move < moves; move++)
    await page.mouse.move(cx + 60 * Math.sin(move / 8), cy + 40 * (Math.cos(move / 8) - 1));
  await page.mouse.up();
}

async function frameRates(browser, site) {
  for (const id of ['many-bodies/ten-thousand', 'constraints/cloth']) {
    for (const slowdown of [1, 4]) {
      const { page } = await open(browser, `${site}/lessons/${id.split('/')[0]}/`, slowdown);
      const figure = page.locator(`[data-figure="${id}"]`);
      await centreOn(figure);
      const handle = figure.locator('[data-handle]').last();
      await circleWith(page, handle, 60);
      const measuring = figure.evaluate(async (element) => {
        const step = () => Number(element.querySelector('[aria-label=Timeline]').value);
        const [start, first] = [await new Promise(requestAnimationFrame), step()];
        let [frames, now] = [0, start];
        for (; now - start < 4000; frames++) now = await new Promise(requestAnimationFrame);
        return [frames, step() - first].map((count) => ((count * 1000) / (now - start)).toFixed(1));
      });
      await circleWith(page, handle, 240 / slowdown);
      const [frames, steps] = await measuring;
      console.log(
        `${id}, dragged, CPU slowed ${slowdown}×: ${frames} frames and ${steps} steps a second`,
      );
      await page.close();
    }
  }
}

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

async function slowCpu(browser, site) {
  for (const slug of HEAVIEST) {
    const { page } = await open(browser, `${site}/lessons/${slug}/`, 4, timeFrames);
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
      await page.evaluate(() => (window.frameTimes.length = 0));
      await circleWith(page, figure.locator('[data-handle]').last(), 50);
      drags.push([
        await figure.getAttribute('id'),
        percentile(await page.evaluate(() => window.frameTimes), 0.95),
      ]);
    }
    const over = drags
      .filter(([, ms]) => ms > 16)
      .map(([id, ms]) => `${id.slice(4)} ${ms.toFixed(0)} ms`);
    console.log(
      `${slug}, CPU slowed 4×: scrolling has ${tasks.length} tasks over 50 ms (longest ${Math.max(0, ...tasks)} ms)`,
    );
    console.log(
      `  a drag paints in ${percentile(
        drags.map(([, ms]) => ms),
        0.5,
      ).toFixed(
        1,
      )} ms at the 95th percentile on the median figure; over 16 ms: ${over.join(', ') || 'none'}`,
    );
    await page.close();
  }
}

async function memory(browser, site) {
  const { page, session } = await open(browser, `${site}/sandbox/#preset=gas`, 1, takeOverFrames);
  await page.getByText('401 balls').waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  };
  const start = await heap();
  for (const minutes of [5, 10]) {
    for (let chunk = 0; chunk < 30; chunk++) await runFrames(page, 100, 100);
    console.log(
      `The sandbox's gas after ${minutes} minutes of game time (${await page.locator('.clock').textContent()}): ${((await heap()) - start).toFixed(1)} MB more memory`,
    );
  }
  await page.close();
}

async function weights(browser, site) {
  for (const slug of LESSONS) {
    const { page } = await open(browser, `${site}/lessons/${slug}/`);
    await wakeAll(page);
    const files = await page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry.encodedBodySize)
        .map(({ name, encodedBodySize }) => [name, encodedBodySize]),
    );
    const kb = (entries) => (entries.reduce((sum, [, size]) => sum + size, 0) / 1024).toFixed(1);
    console.log(
      `${slug}: ${kb(files.filter(([name]) => name.endsWith('.js')))} KB of script, ${kb(files)} KB in all`,
    );
    await page.close();
  }
}

async function audits(_, site) {
  for (const slug of HEAVIEST) {
    const { lhr } = await lighthouse(`${site}/lessons/${slug}/`, {
      port: DEBUG_PORT,
      onlyCategories: ['performance', 'accessibility', 'best-practices', 'seo'],
    });
    const metrics = [
      'first-contentful-paint',
      'largest-contentful-paint',
      'total-blocking-time',
    ].map((id) => `${lhr.audits[id].title} ${lhr.audits[id].displayValue}`);
    console.log(
      `${slug}, Lighthouse on mobile: ${Object.values(lhr.categories)
        .map(({ title, score }) => `${title} ${Math.round(score * 100)}`)
        .join(', ')} (${metrics.join(', ')})`,
    );
  }
}

export async function benchPages(only) {
  if (!existsSync('dist/index.html')) throw new Error('Build the site first: npm run build');
  const server = await serveSite();
  const options = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, `--remote-debugging-port=${DEBUG_PORT}`],
  });
  console.log(`Chromium ${browser.version()}, headless, with no GPU`);
  try {
    for (const [name, measure] of Object.entries({
      frameRates,
      slowCpu,
      memory,
      weights,
      audits,
    })) {
      if (!only.length || only.includes(name))
        await measure(browser, `http://127.0.0.1:${server.address().port}`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
