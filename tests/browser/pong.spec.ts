import {
  expect,
  fingers,
  openGame,
  PHONE,
  runFrames,
  statusNumber,
  test,
} from '../support/browser.ts';

const points = (game) =>
  Promise.all([/You|Player 1/, /Computer|Player 2/].map((side) => statusNumber(game, side)));

/** Whether the canvas shows a paddle, which is all that is solid blue, at these shares of its size. */
function paddleAt(game, across, down) {
  return game.locator('canvas').evaluate(
    (canvas, [x, y]) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -Math.round(x * canvas.width), -Math.round(y * canvas.height));
      const [red, , blue] = copy.getImageData(0, 0, 1, 1).data;
      return blue > red + 80;
    },
    [across, down],
  );
}

async function playToAPoint(page, game) {
  await expect
    .poll(
      async () => {
        await runFrames(page, 20, 100);
        const [first, second] = await points(game);
        return first + second;
      },
      { intervals: [0], timeout: 45_000 },
    )
    .toBeGreaterThan(0);
}

test('a key that is pressed before Start has been painted still counts', async ({ page }) => {
  const game = await openGame(page, 'pong');
  await game.getByRole('application').focus();
  await runFrames(page, 1);
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowUp');
  await runFrames(page, 50);
  expect(await paddleAt(game, 0.112, 0.13)).toBe(true);
});

test('plays by keyboard to a point, pauses, ends and starts again', async ({ page }) => {
  const game = await openGame(page, 'pong');
  await game.getByRole('application').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowUp');
  await runFrames(page, 50);
  expect([await paddleAt(game, 0.112, 0.13), await paddleAt(game, 0.112, 0.5)]).toEqual([
    true,
    false,
  ]);
  await playToAPoint(page, game);
  await page.keyboard.up('ArrowUp');

  await page.keyboard.press('KeyP');
  await runFrames(page, 2);
  await expect(game.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await page.keyboard.press('KeyP');
  await expect
    .poll(
      async () => {
        await runFrames(page, 100, 100);
        return game.locator('.banner:visible').count();
      },
      { intervals: [0], timeout: 60_000 },
    )
    .toBe(1);
  expect(await points(game)).toContain(7);
  await page.keyboard.press('Enter');
  await runFrames(page, 20);
  await expect.poll(() => points(game)).toEqual([0, 0]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers play to a point', async ({ page }) => {
    const game = await openGame(page, 'pong');
    await game.getByRole('button', { name: 'Two' }).tap();
    await game.getByRole('button', { name: 'Start' }).tap();
    await runFrames(page, 5);
    const { x, y, width, height } = await game.locator('canvas').boundingBox();
    const at = (id, across, down) => ({ id, x: x + across * width, y: y + down * height });
    const touch = await fingers(page);
    await touch('touchStart', at(1, 0.5, 0.8), at(2, 0.5, 0.25));
    await touch('touchMove', at(1, 0.2, 0.8), at(2, 0.8, 0.25));
    await expect
      .poll(async () => {
        await runFrames(page, 10);
        return [await paddleAt(game, 0.2, 0.93), await paddleAt(game, 0.8, 0.07)];
      })
      .toEqual([true, true]);
    await playToAPoint(page, game);
    await touch('touchEnd');
  });
});
