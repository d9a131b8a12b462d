// Figures and slides, used as people really use them.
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

const VERDICT = 'distance-to-a-line/verdict';
const embed = async (page, id) => (await page.goto(`/embed/${id}/`)) && wake(page, id);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe that starts on a slider only scrolls, and a slide or a tap sets it', async ({
    page,
  }) => {
    await page.goto('/lessons/distance-to-a-line/');
    const figure = await wake(page, 'distance-to-a-line/thin-air');
    const [slider, touch] = [figure.getByRole('slider', { name: 'Timeline' }), await fingers(page)];
    const stroke = async (share, across, down) => {
      const { x, y, width, height } = await slider.boundingBox();
      const at = (part) => ({
        x: x + share * width + part * across,
        y: y + height / 2 + part * down,
      });
      await touch('touchStart', at(0));
      if (across || down) for (const part of [0.3, 0.6, 1, 1]) await touch('touchMove', at(part));
      await touch('touchEnd');
    };
    await stroke(0.5, 0, 0);
    await expect(slider).toHaveValue(/^6\d$/);
    await stroke(0.5, -60, 0);
    await expect(slider).toHaveValue('0');
    const scrolled = await page.evaluate(() => scrollY);
    await stroke(0.6, 2, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 50);
    await expect(slider).toHaveValue('0');
    await expect(figure.locator('.clock')).toHaveText('0.00 s');
  });
});

test('a handle lets go when a menu takes the release, and a lost canvas is painted again', async ({
  page,
}) => {
  const figure = await embed(page, VERDICT);
  const handle = figure.locator('[data-handle=p]');
  const { x, y } = await centerOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(handle).toHaveClass(/held/);
  await handle.dispatchEvent('pointermove', {
    pointerId: 1,
    pointerType: 'mouse',
    buttons: 0,
    clientX: x + 200,
    clientY: y,
  });
  await expect(handle).not.toHaveClass(/held/);
  await expect(handle).toHaveAccessibleName('Balloon p, at (2, 5)');

  const pixels = () => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await figure.locator('canvas').evaluate((canvas) => {
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await expect.poll(async () => (await pixels()) === before).toBe(true);
});

test('a running figure is described again when the reader changes it, and not otherwise', async ({
  page,
}) => {
  await takeOverFrames(page);
  const figure = await embed(page, 'constraints/substeps');
  const words = () => figure.locator('[data-description]').textContent();
  await figure.getByRole('button', { name: 'Play', exact: true }).click();
  await runFrames(page, 2);
  const before = await words();
  await runFrames(page, 5);
  expect(await words()).toBe(before);
  await figure.getByRole('slider').first().press('End');
  await runFrames(page, 5);
  expect(await words()).not.toBe(before);
  await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('a figure prints in the state that its numbers are in', async ({ page }) => {
  await page.goto('/lessons/distance-to-a-line/');
  const figure = await wake(page, VERDICT);
  const balloon = figure.locator('.stills svg:first-child [fill="var(--ball)"]').first();
  const height = () => balloon.evaluate((path) => path.getBBox().y);
  await page.emulateMedia({ media: 'print' });
  const opening = await height();
  await page.emulateMedia({ media: 'screen' });
  await figure.locator('[data-handle=p]').press('ArrowUp');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator(`[data-live="${VERDICT}.d"]`).first()).toHaveText('2.2');
  // Half a square, of 18 across 820 px.
  expect(opening - (await height())).toBeCloseTo(820 / 36, 0);
  await expect(figure.locator('.stills svg:visible')).toHaveCount(1);
});

test('slides turn after a drag and from full screen, and print as a deck', async ({ page }) => {
  await page.goto('/teach/distance-to-a-line/slides/#slide-5');
  const slide = page.locator('.slide:visible');
  const handle = slide.locator('[data-ready] [data-handle=p]');
  await handle.click();
  await page.keyboard.press('ArrowRight');
  await expect(slide.locator('.slide-answer')).toBeVisible();
  await expect(handle).toHaveAccessibleName('Balloon p, at (2, 5)');

  await slide.getByRole('button', { name: 'Share' }).click();
  await slide.getByRole('button', { name: 'Full screen' }).click();
  await expect(page.locator(':fullscreen')).toHaveCount(1);
  await page.keyboard.press('PageDown');
  await expect(page.locator(':fullscreen')).toHaveCount(0);
  await slide.getByRole('button', { name: 'Step' }).click();
  await expect(slide.getByLabel('Timeline')).toHaveValue('1');

  const pages = (await page.pdf()).toString('latin1').match(/\/Type\s*\/Page\b/g);
  expect(pages).toHaveLength(await page.locator('.slide').count());
});
