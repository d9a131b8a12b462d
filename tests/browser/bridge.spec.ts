import { expect, fingers, openGame, PHONE, runFrames, test, wake } from '../support/browser.ts';

/** Starts the first level. `at` finds a place in its world, of which `across` pixels are in view. */
async function start(page, across) {
  const game = await openGame(page, 'bridge');
  await game.getByRole('application').focus();
  await page.keyboard.press('Enter');
  await runFrames(page, 2);
  const box = await game.locator('canvas').boundingBox();
  const at = (x, y) => ({
    x: box.x + box.width / 2 + ((x - 60) * box.width) / across,
    y: box.y + box.height / 2 + ((y - 6) * box.width) / across,
  });
  return {
    game,
    at,
    status: game.locator('.status'),
    banner: game.locator('.banner:not(.failure)'),
  };
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await runFrames(page, 2);
}

test('is built by mouse to a win, and survives a reload', async ({ page }) => {
  const { game, at, status, banner } = await start(page, 560 / 1.2);
  for (const { x, y } of [at(40, 0), at(80, 0), at(80, 0), at(120, 40)]) {
    await page.mouse.click(x, y);
    await runFrames(page, 2);
  }
  await expect(status).toContainText('24 of 36 m');
  await game.getByRole('button', { name: 'Test' }).click();
  await runFrames(page, 50, 100);
  await expect(banner).toContainText('Safely across');

  await page.reload();
  await wake(page, 'play/bridge');
  await expect(status).toContainText('24 of 36 m');
});

test('by keyboard, a bare deck falls, is looked over, and is propped up to win', async ({
  page,
}) => {
  const { status, banner } = await start(page, 560 / 1.2);
  const [left, right] = [
    ['ArrowLeft', 'ArrowLeft'],
    ['ArrowRight', 'ArrowRight'],
  ];
  await press(page, ...left, 'Space', ...right, 'Space', ...right, 'Space');
  await expect(status).toContainText('12 of 36 m');
  await press(page, 'KeyT');
  await runFrames(page, 50, 100);
  await expect(banner).toContainText('stretched too far');
  await press(page, 'Enter');
  await expect(banner).toBeHidden();
  await press(page, 'ArrowLeft', 'Escape', 'Space', ...right, 'ArrowDown', 'ArrowDown', 'Space');
  await press(page, ...left, ...left, ...left, 'Space', ...right, 'ArrowUp', 'ArrowUp', 'Space');
  await press(page, 'KeyZ');
  await expect(status).toContainText('18 of 36 m');
  await press(page, 'KeyY', 'KeyT');
  await runFrames(page, 50, 100);
  await expect(banner).toContainText('Safely across');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger previews while it is down and builds when it lifts', async ({ page }) => {
    const { game, at, status, banner } = await start(page, 320);
    const touch = await fingers(page);
    const scrolled = await page.evaluate(() => scrollY);
    for (const [from, to, before] of [
      [at(60, 60), at(40, 0), 0],
      [at(60, -40), at(80, 0), 10],
      [at(120, 40), at(80, 0), 18],
    ]) {
      await touch('touchStart', { ...from, id: 1 });
      // It comes to rest before it lifts: after a flick, Chromium drops the next tap's click.
      for (const shift of [3, 2, 1, 0])
        await touch('touchMove', { x: to.x + shift, y: to.y, id: 1 });
      await runFrames(page, 2);
      await expect(status).toContainText(`${before} of 36 m`);
      await touch('touchEnd');
      await runFrames(page, 2);
    }
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await game.getByRole('button', { name: 'Test' }).tap();
    await runFrames(page, 50, 100);
    await expect(banner).toContainText('Safely across');
  });
});

test('two tabs keep each other’s levels', async ({ page, context }) => {
  const other = await context.newPage();
  const second = await start(other, 560 / 1.2);
  const { game, status } = await start(page, 560 / 1.2);
  const choose = async (tab, scope, level) => {
    await press(tab, 'KeyL');
    await scope.getByRole('button', { name: level }).click();
    await runFrames(tab, 2);
  };
  await press(page, 'Space');
  await expect(status).toContainText('10 of 36 m');
  await choose(other, second.game, 'Two pegs');
  await press(other, 'Space');
  await expect(second.status).toContainText('4 of 90 m');

  await page.reload();
  await wake(page, 'play/bridge');
  await expect(status).toContainText('4 of 90 m');
  await game.getByRole('application').focus();
  await press(page, 'Enter');
  await choose(page, game, 'Brook');
  await expect(status).toContainText('10 of 36 m');
});

test('a shared link shows its design, and leaves the player’s own work alone', async ({ page }) => {
  const { game, status, banner } = await start(page, 560 / 1.2);
  await press(page, 'Space');
  await game.getByRole('button', { name: 'Share' }).click();
  const field = page.getByRole('dialog').getByRole('textbox').first();
  await expect(field).toHaveValue(/design=1\.0\.0c0a\.00040204/);
  const link = await field.inputValue();
  await page.keyboard.press('Escape');
  await game.getByRole('application').focus();
  await press(page, 'ArrowRight', 'ArrowRight', 'Space');
  await expect(status).toContainText('18 of 36 m');

  await page.goto('about:blank');
  await page.goto(link);
  await wake(page, 'play/bridge');
  await expect(banner).toContainText('came in a link');
  await game.getByRole('application').focus();
  await press(page, 'Enter');
  await expect(status).toContainText('10 of 36 m');
  await game.getByRole('button', { name: 'Clear' }).click();
  await runFrames(page, 2);

  await page.goto('about:blank');
  await page.goto('/play/bridge/');
  await wake(page, 'play/bridge');
  await expect(status).toContainText('18 of 36 m');
});
