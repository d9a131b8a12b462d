// The faults that live figures are known for, and what the kit promises every figure.
import {
  centerOf,
  expect,
  fingers,
  PHONE,
  runFrames,
  takeOverFrames,
  test,
  wake,
} from '../support/browser.ts';
import { serveHostPage } from '../support/servers.ts';

const LESSON = '/lessons/distance-to-a-line/';
const [VERDICT, THROW] = ['distance-to-a-line/verdict', 'distance-to-a-line/thin-air'];

async function open(page, id) {
  await page.goto(LESSON);
  const figure = await wake(page, id);
  return {
    figure,
    handle: figure.locator('[data-handle]').last(),
    words: figure.locator('[data-description]'),
  };
}

const stepOf = async (figure) =>
  Number(await figure.getByRole('slider', { name: 'Timeline' }).inputValue());
const pixelsOf = (figure) => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const press = (figure, name) => figure.getByRole('button', { name, exact: true }).click();

async function startThrow(page) {
  await takeOverFrames(page);
  const { figure } = await open(page, THROW);
  await press(figure, 'Play');
  await runFrames(page, 1);
  return figure;
}

for (const rate of [30, 60, 120, 144]) {
  test(`a second at ${rate} Hz is 60 steps, within one`, async ({ page }) => {
    const figure = await startThrow(page);
    const before = await stepOf(figure);
    await runFrames(page, rate, 1000 / rate);
    expect(Math.abs((await stepOf(figure)) - before - 60)).toBeLessThanOrEqual(1);
  });
}

test('a gap of 30 s between frames brings no jump, and slow motion is a fifth of the speed', async ({
  page,
}) => {
  const figure = await startThrow(page);
  await runFrames(page, 10);
  const before = await stepOf(figure);
  await runFrames(page, 1, 30_000);
  await runFrames(page, 1);
  expect((await stepOf(figure)) - before).toBe(1);
  await press(figure, 'Slow motion');
  await runFrames(page, 50);
  expect((await stepOf(figure)) - before).toBe(11);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger on a handle drags it and not the page, whatever a second finger does', async ({
    page,
  }) => {
    const { handle } = await open(page, VERDICT);
    const touch = await fingers(page);
    const [start, scrolled] = [await centerOf(handle), await page.evaluate(() => scrollY)];
    const first = (up) => ({ x: start.x, y: start.y - up, id: 0 });
    await touch('touchStart', first(0));
    await touch('touchMove', first(40));
    await touch('touchStart', first(40), { x: 300, y: start.y, id: 1 });
    await touch('touchMove', first(60), { x: 310, y: start.y - 30, id: 1 });
    await touch('touchEnd', { x: 310, y: start.y - 30, id: 1 });
    await touch('touchMove', first(80));
    await touch('touchEnd');
    // Values are rounded to a tenth of a square, which is 3 px here.
    await expect
      .poll(async () => Math.abs(start.y - 80 - (await centerOf(handle)).y))
      .toBeLessThan(2);
    expect([(await centerOf(handle)).x, await page.evaluate(() => scrollY)]).toEqual([
      start.x,
      scrolled,
    ]);
  });

  test('a swipe on empty canvas scrolls the page', async ({ page }) => {
    const { figure } = await open(page, VERDICT);
    const touch = await fingers(page);
    const [{ y }, scrolled] = [
      await centerOf(figure.locator('canvas')),
      await page.evaluate(() => scrollY),
    ];
    await touch('touchStart', { x: 320, y });
    for (const up of [20, 40, 60, 80]) await touch('touchMove', { x: 320, y: y - up });
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 40);
  });
});

test('the backing store follows each change of pixel ratio', async ({ page }) => {
  const { figure } = await open(page, VERDICT);
  const session = await page.context().newCDPSession(page);
  for (const [index, deviceScaleFactor] of [0.5, 1, 1.25, 2].entries()) {
    // As with a real zoom the window's width changes too, but the figure's doesn't.
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 1290 + index * 10,
      height: 900,
      deviceScaleFactor,
      mobile: false,
    });
    await expect(figure.locator('canvas')).toHaveJSProperty('width', 820 * deviceScaleFactor);
  }
});

test('a drag keeps its grip, stops at the edge, and ends outside the frame', async ({ page }) => {
  const { figure, handle, words } = await open(page, VERDICT);
  const [start, frame] = [await centerOf(handle), await figure.locator('canvas').boundingBox()];
  await page.mouse.move(start.x + 30, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 130, start.y);
  await expect
    .poll(async () => Math.abs((await centerOf(handle)).x - start.x - 100))
    .toBeLessThan(3);
  await expect(words).toContainText('distance is 2.6');
  await page.mouse.move(1275, start.y);
  await page.mouse.up();
  await expect(words).not.toContainText('distance is 2.6');
  await page.mouse.move(start.x, start.y, { steps: 4 });
  const fromEdge = frame.x + frame.width - (await centerOf(handle)).x;
  expect([fromEdge > 8, fromEdge < 24]).toEqual([true, true]);
});

test('a pen drags too', async ({ page }) => {
  const { handle } = await open(page, VERDICT);
  const session = await page.context().newCDPSession(page);
  const { x, y } = await centerOf(handle);
  for (const [type, across] of [
    ['mousePressed', 0],
    ['mouseMoved', 91],
    ['mouseReleased', 91],
  ]) {
    await session.send('Input.dispatchMouseEvent', {
      type,
      x: x + across,
      y,
      button: 'left',
      buttons: 1,
      clickCount: 1,
      pointerType: 'pen',
    });
  }
  await expect(handle).toHaveAccessibleName('Balloon p, at (4, 5)');
});

test('embedded in another origin with storage blocked, it fits, drags and takes keys', async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  const { figure: own, handle: ownHandle } = await open(page, VERDICT);
  await ownHandle.press('ArrowUp');
  await press(own, 'Share');
  await page.getByText('Embed it in your own page').click();
  await using host = await serveHostPage(
    `<h1>A school</h1>${await page.getByLabel('Embed code').inputValue()}<div style="height:3000px"></div>`,
  );
  expect(host.url).not.toContain(baseURL);
  await page.goto(host.url);
  const frame = page.frameLocator('iframe');
  const handle = frame.locator('[data-ready] [data-handle=p]');
  await expect(handle).toHaveAccessibleName('Balloon p, at (2, 4.5)');
  await page.getByRole('heading').click();
  await handle.click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(handle).toHaveAccessibleName('Balloon p, at (2.5, 5)');
  await handle.dragTo(frame.locator('[data-handle=b]'), { force: true });
  await expect(handle).toHaveAccessibleName('Balloon p, at (5, 4)');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(
    await frame
      .locator('figure')
      .evaluate(
        (figure) =>
          figure.scrollHeight -
          figure.clientHeight +
          document.documentElement.scrollHeight -
          innerHeight,
      ),
  ).toBe(0);
});

test('typed values, phrases, terms and live numbers', async ({ page }) => {
  const { figure, words } = await open(page, VERDICT);
  await press(figure, 'Type values');
  await figure.getByLabel('Balloon p x').fill('1');
  await page.keyboard.press('Enter');
  await expect(words).toContainText('distance is 3.2');
  await expect(page.locator('[data-live="distance-to-a-line/verdict.d"]:visible')).toHaveText(
    '3.2',
  );
  await page.getByRole('button', { name: 'put it at (9, 7)' }).press('Enter');
  await expect(words).toContainText('distance is 0 ');

  const opener = await wake(page, 'distance-to-a-line/shortest-way');
  const plain = await pixelsOf(opener);
  const term = page.getByText('the rubber band', { exact: true });
  for (const [light, leave] of [
    [() => term.hover(), () => page.mouse.move(0, 0)],
    [() => term.focus(), () => term.blur()],
  ]) {
    await light();
    await expect.poll(() => pixelsOf(opener)).not.toBe(plain);
    await leave();
    await expect.poll(async () => (await pixelsOf(opener)) === plain).toBe(true);
  }
});

test('a shared moment opens in a fresh profile, and a cut link says so', async ({
  page,
  browser,
}) => {
  const { figure, handle } = await open(page, THROW);
  await handle.press('ArrowLeft');
  await figure.getByRole('slider', { name: 'Timeline' }).fill('70');
  await press(figure, 'Step');
  await press(figure, 'Step');
  await press(figure, 'Back');
  await press(figure, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect((await page.getByRole('button', { name: /QR code/ }).boundingBox()).width).toBeGreaterThan(
    300,
  );
  expect([new URL(page.url()).hash, link.length < 160]).toEqual(['', true]);

  const fresh = await (
    await browser.newContext({ viewport: { width: 1280, height: 900 } })
  ).newPage();
  await fresh.goto(link);
  const reopened = fresh.locator(`[data-figure="${THROW}"]`);
  await expect(reopened).toBeInViewport();
  await expect.poll(() => stepOf(reopened)).toBe(71);
  expect((await pixelsOf(reopened)) === (await pixelsOf(figure))).toBe(true);
  await fresh.goto(link.slice(0, -1));
  await expect(reopened.getByText('This link is damaged')).toBeVisible();
  await expect.poll(() => stepOf(reopened)).toBe(135);
  await fresh.context().close();
});

test('a figure saves as PNG, SVG and CSV, and goes full screen', async ({ page }) => {
  const { figure } = await open(page, THROW);
  await press(figure, 'Share');
  const saved = async (kind) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      press(figure, `Save ${kind}`),
    ]);
    return Buffer.concat(await (await file.createReadStream()).toArray());
  };
  expect((await saved('PNG')).readUInt32BE(16)).toBe(2050);
  const svg = String(await saved('SVG'));
  expect(
    await page.evaluate(
      (text) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement.tagName,
      svg,
    ),
  ).toBe('svg');
  expect([svg.includes('nothing here'), svg.includes('var(')]).toEqual([true, false]);
  const rows = String(await saved('CSV'))
    .trim()
    .split('\r\n');
  expect([rows.length, rows[0].includes('"x (squares)"')]).toEqual([137, true]);
  await press(figure, 'Full screen');
  await expect
    .poll(async () => (await figure.locator('canvas').boundingBox()).width)
    .toBeGreaterThan(1000);
});

test('a figure that throws says so and resets, and the rest carry on', async ({
  page,
  complaints,
}) => {
  const { figure, handle, words } = await open(page, VERDICT);
  await figure.locator('canvas').evaluate((canvas) => (canvas.getContext = () => null));
  await handle.press('ArrowRight');
  await expect(figure.getByRole('alert')).toContainText('Something went wrong');
  expect(complaints.splice(0)).toEqual([expect.stringContaining('” stopped')]);
  const other = (await wake(page, 'distance-to-a-line/hit-map')).locator('[data-handle=a]');
  await other.press('ArrowRight');
  await expect(other).toHaveAccessibleName('Peg a, at (3.5, 2.5)');
  await figure.locator('canvas').evaluate((canvas) => delete canvas.getContext);
  await press(figure, 'Reset');
  await expect(figure.getByRole('alert')).toBeHidden();
  await expect(words).toContainText('distance is 2.6');
});

test('a game pauses when its tab is hidden, and takes keys only while it has focus', async ({
  page,
}) => {
  await page.goto('/play/bricks/');
  const game = await wake(page, 'play/bricks');
  await game.locator('.banner button').first().click();
  await expect(game.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.getByRole('heading', { name: 'Bricks' }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(game.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

for (const [reducedMotion, button] of [
  ['no-preference', 'Pause'],
  ['reduce', 'Play'],
]) {
  test(`with motion set to ${reducedMotion}, the home page's toy offers ${button}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('/');
    await expect(
      (await wake(page, 'home/toy')).getByRole('button', { name: button, exact: true }),
    ).toBeVisible();
  });
}

test.describe('with script off', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson is whole, with a still for each figure', async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.locator('[data-figure] .stills svg:visible')).toHaveCount(6);
    await expect(page.locator('.stills svg:visible', { hasText: 'nothing here' })).toBeVisible();
    await expect(page.locator('.formula').first()).toContainText('13');
  });
});
