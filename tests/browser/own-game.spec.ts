// The last lesson's stages, on the page and saved to disk.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { STAGES } from '../../src/catalog/stages.ts';
import {
  centerOf,
  expect,
  fingers,
  PHONE,
  runFrames,
  takeOverFrames,
  test,
} from '../support/browser.ts';

const LESSON = '/lessons/your-own-game/';
const [BALL, PADDLE, WORDS] = [
  [250, 128, 114],
  [135, 206, 235],
  [255, 255, 240],
];

const stageOn = (page, name) => page.locator(`.prints-changes[data-stage="${name}"]`);
const press = (stage, name) => stage.getByRole('button', { name, exact: true }).click();

async function run(page, name) {
  const stage = stageOn(page, name);
  await press(stage, 'Run');
  await expect(stage).not.toHaveAttribute('data-state', 'still');
  return stage;
}

/** The mean x of the pixels of one colour below a height, or NaN if there are none. */
const xOf = (within, colour, below = 0) =>
  within.locator('canvas').evaluate(
    (canvas, [rgb, top]) => {
      const copy = new OffscreenCanvas(640, 480).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, 640, 480);
      let [sum, count] = [0, 0];
      for (let pixel = 640 * top; pixel < 640 * 480; pixel++) {
        if (rgb.some((value, channel) => data[4 * pixel + channel] !== value)) continue;
        sum += (pixel % 640) + 0.5;
        count++;
      }
      return Math.round(sum / count);
    },
    [colour, below],
  );

test.beforeEach(async ({ page }) => {
  await takeOverFrames(page);
  await page.goto(LESSON);
});

test('every stage runs on the page, and from the file that it saves', async ({
  page,
  context,
}, info) => {
  const disk = await context.newPage();
  await takeOverFrames(disk);
  for (const [name, { file }] of Object.entries(STAGES)) {
    await page.bringToFront();
    const stage = await run(page, name);
    await runFrames(page, 5);
    expect(await xOf(stage, PADDLE), name).toBe(320);
    const [saved] = await Promise.all([page.waitForEvent('download'), press(stage, 'Save')]);
    const text = String(Buffer.concat(await (await saved.createReadStream()).toArray()));
    expect(text).toBe(file);
    writeFileSync(info.outputPath(saved.suggestedFilename()), text);
    await disk.goto(pathToFileURL(info.outputPath(`${name}.html`)).href);
    await runFrames(disk, 5);
    expect(await xOf(disk, PADDLE), name).toBe(320);
  }
});

test('a faster screen runs the game faster, until the step is fixed', async ({ page }) => {
  for (const [name, x] of [
    ['clearing', 512],
    ['fixed-step', 260],
  ] as const) {
    const stage = stageOn(page, name);
    await stage.getByLabel('144 Hz').check();
    await expect(stage).toHaveAttribute('data-state', 'running');
    await runFrames(page, 70);
    await expect(stage).toHaveAttribute('data-state', 'ended');
    expect(Math.abs((await xOf(stage, BALL)) - x), name).toBeLessThanOrEqual(3);
  }
});

test('the game is played by keys to its end, and pauses off screen', async ({ page }) => {
  const stage = await run(page, 'finished');
  await page.keyboard.down('ArrowLeft');
  await runFrames(page, 60);
  expect([await xOf(stage, PADDLE), await xOf(stage, WORDS, 200)]).toEqual([60, NaN]);
  await runFrames(page, 300);
  expect(await xOf(stage, WORDS, 200)).toBeGreaterThan(255);
  await page.locator('h1').scrollIntoViewIfNeeded();
  await expect(stage).toHaveAttribute('data-state', 'paused');
});

test('Copy gives the whole file', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(stageOn(page, 'keys'), 'Copy');
  await expect(stageOn(page, 'keys').getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(STAGES.keys.file);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger steers sideways, and scrolls up and down', async ({ page }) => {
    const stage = await run(page, 'pointer');
    const touch = await fingers(page);
    const canvas = stage.locator('canvas');
    const [{ x, y }, { width }] = [await centerOf(canvas), await canvas.boundingBox()];
    await touch('touchStart', { x, y });
    await touch('touchMove', { x: x + width / 4, y });
    await runFrames(page, 4);
    expect(Math.abs((await xOf(stage, PADDLE)) - 480)).toBeLessThanOrEqual(2);
    await touch('touchEnd');

    const before = await page.evaluate(() => scrollY);
    await touch('touchStart', { x, y });
    for (const up of [30, 60, 90]) await touch('touchMove', { x, y: y - up });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  });
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('a stage has its picture and its whole file', async ({ page }) => {
    const stage = stageOn(page, 'bricks');
    await expect(stage.getByRole('img', { name: STAGES.bricks.shows })).toBeVisible();
    await stage.getByText('Whole file').click();
    await expect(stage.getByText('<!doctype html>')).toBeVisible();
  });
});

test('a stage opens in the workshop as its game half', async ({ page }) => {
  await stageOn(page, 'shapes').getByRole('link', { name: 'Open in the workshop' }).click();
  await expect(page.locator('.cm-content')).toContainText(STAGES.shapes.code.split('\n')[0]);
  await expect(page.locator('.cm-content')).not.toContainText('querySelector');
});
