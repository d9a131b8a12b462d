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

// The first serve is always the same: it lands near the right wall, within this many frames.
const SERVE_FRAMES = 100;

async function openGame(page) {
  await takeOverFrames(page);
  await page.goto('lessons/paddle-hits/');
  const figure = await wake(page, 'paddle-hits/game');
  return {
    figure,
    score: figure.locator('.status dd').first(),
    serve: figure.getByRole('button', { name: 'Serve' }),
  };
}

test('the keyboard scores a point, loses the ball and starts again', async ({ page }) => {
  const { figure, score, serve } = await openGame(page);
  await serve.press('Enter');
  await page.keyboard.down('ArrowRight');
  await runFrames(page, SERVE_FRAMES);
  await expect(score).toHaveText('1');

  await runFrames(page, 60, 100);
  await page.keyboard.up('ArrowRight');
  await expect(figure.locator('.banner')).toContainText('You scored 1 point.');
  await page.keyboard.press('Enter');
  await runFrames(page, 5);
  await expect(score).toHaveText('0');
  await expect(figure.locator('.banner')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger scores a point without scrolling the page', async ({ page }) => {
    const { figure, score, serve } = await openGame(page);
    await serve.tap();
    // Until the game is seen to be in play, a finger on it is for scrolling.
    await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
    await runFrames(page, 5);
    const { x, y } = await centerOf(figure.locator('canvas'));
    const scrolled = await page.evaluate(() => scrollY);
    const touch = await fingers(page);
    await touch('touchStart', { x, y: y + 110, id: 0 });
    await touch('touchMove', { x: x + 135, y: y + 80, id: 0 });
    await runFrames(page, SERVE_FRAMES);
    await touch('touchEnd');
    await expect(score).toHaveText('1');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});
