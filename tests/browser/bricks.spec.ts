import {
  expect,
  fingers,
  openGame,
  PHONE,
  runFrames,
  statusNumber,
  test,
  wake,
} from '../support/browser.ts';

/** Lets the ball fly, serving again after a miss, until a brick is broken. */
async function playToAPoint(page, game, serve) {
  await expect(async () => {
    await serve();
    await runFrames(page, 20, 100);
    expect(await statusNumber(game, 'Score')).toBeGreaterThan(0);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

test('is played by keyboard to a point, pauses, and keeps the best score', async ({ page }) => {
  const game = await openGame(page, 'bricks');
  await game.getByRole('application').focus();
  await page.keyboard.press('Enter');
  await runFrames(page, 2);
  await expect(game.locator('.banner')).toBeHidden();
  await page.keyboard.down('ArrowLeft');
  await runFrames(page, 10);
  await page.keyboard.up('ArrowLeft');
  await playToAPoint(page, game, () => page.keyboard.press('Space'));

  await page.keyboard.press('KeyP');
  await runFrames(page, 2);
  const clock = await game.locator('.clock').textContent();
  await runFrames(page, 30);
  await expect(game.locator('.clock')).toHaveText(clock);

  const score = await statusNumber(game, 'Score');
  await page.reload();
  await wake(page, 'play/bricks');
  await expect.poll(() => statusNumber(game, 'Best')).toBe(score);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('is played by touch to a point, without scrolling the page', async ({ page }) => {
    const game = await openGame(page, 'bricks');
    await game.getByRole('button', { name: 'Start' }).tap();
    await runFrames(page, 2);
    await expect(game.locator('.banner')).toBeHidden();
    const { x, y, width, height } = await game.locator('canvas').boundingBox();
    const touch = await fingers(page);
    const scrolled = await page.evaluate(() => scrollY);
    await playToAPoint(page, game, async () => {
      await touch('touchStart', { x: x + width * 0.5, y: y + height * 0.93, id: 1 });
      await touch('touchMove', { x: x + width * 0.35, y: y + height * 0.8, id: 1 });
      await runFrames(page, 2);
      await touch('touchEnd');
    });
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});
