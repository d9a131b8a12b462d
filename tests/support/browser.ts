import { test as base, expect } from '@playwright/test';

/** Every test also fails on anything in the console, and on any request to another host. */
export const test = base.extend({
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on(
        'console',
        (message) => message.type() !== 'debug' && complaints.push(message.text()),
      );
      context.on('weberror', (failure) => complaints.push(failure.error().message));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname))
          complaints.push(request.url());
      });
      // The development server would reload the page whenever a file is saved.
      if (process.env.CAROM_TEST_SITE) await context.routeWebSocket(/.*/, () => {});
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Scrolls to a figure and waits until it is live. */
export async function wake(page, id) {
  const figure = page.locator(`[data-figure="${id}"]`);
  await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await expect(figure).toHaveAttribute('data-ready');
  return figure;
}

export async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches: `touch('touchStart', { x, y, id })`. An end lists the fingers that lift, or none for all. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Chromium may hold a move back until its next real frame, which `runFrames` doesn't wait for.
    await page.evaluate(() =>
      new Promise((drawn) => new ResizeObserver(drawn).observe(document.body)).then(() => {}),
    );
  };
}

/** Call before `goto`. Frames then come only from `runFrames`, so a test needn't wait for real time. */
export async function takeOverFrames(page) {
  await page.addInitScript(() => {
    const real = requestAnimationFrame.bind(window);
    let waiting = [];
    let now = null;
    const flush = (time) => {
      const due = waiting;
      waiting = [];
      due.forEach((callback) => callback(time));
    };
    window.requestAnimationFrame = (callback) => {
      // Until the first `runFrames`, frames come as usual, but no time passes in them.
      if (waiting.push(callback) === 1 && now === null) real(() => now === null && flush(0));
      return 0;
    };
    window.runFrames = (count, milliseconds) => {
      now ??= 0;
      // Frozen, so that a busy machine can't make the figure drop steps.
      const clock = performance.now;
      performance.now = () => now;
      for (let frame = 0; frame < count; frame++) flush((now += milliseconds));
      performance.now = clock;
    };
  });
}

/** At 100 ms a frame, the longest that a figure catches up on, a minute of play is 600 frames. */
export function runFrames(page, count, milliseconds = 1000 / 60) {
  return page.evaluate(
    ([frames, length]) => window.runFrames(frames, length),
    [count, milliseconds],
  );
}

/** Opens a game's page, with its frames taken over. */
export async function openGame(page, name) {
  await takeOverFrames(page);
  await page.goto(`/play/${name}/`);
  return wake(page, `play/${name}`);
}

/** The value under a label in a game's status row. */
export const statusOf = (game, label) =>
  game.locator('.status > div', { hasText: label }).locator('dd');

export const statusNumber = async (game, label) =>
  Number((await statusOf(game, label).textContent()).replaceAll(',', ''));
