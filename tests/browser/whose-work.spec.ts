// Sharing, opening links and embedding never replace or take credit for anyone's work.
import {
  centerOf,
  expect,
  openGame,
  runFrames,
  statusNumber,
  test,
  wake,
} from '../support/browser.ts';
import { serveHostPage } from '../support/servers.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function linkTo(page, figure, kind) {
  await press(figure, 'Share');
  if (kind) await press(figure, kind);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

async function visit(page, link, id) {
  await page.goto('about:blank');
  await page.goto(link);
  return wake(page, id);
}

test('a bridge stays the builder’s own through Share, and a visitor can take it over', async ({
  page,
}) => {
  const game = await openGame(page, 'bridge');
  const used = game.locator('.status');
  const start = await centerOf(game.getByRole('button', { name: 'Start' }));
  for (const clickCount of [1, 2]) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await runFrames(page, 2);
  }
  await expect(used).toContainText(/Used\s*0 of/);
  const box = await game.locator('canvas').boundingBox();
  const at = (x, y) => [
    box.x + box.width / 2 + ((x - 60) * box.width * 1.2) / 560,
    box.y + box.height / 2 + ((y - 6) * box.width * 1.2) / 560,
  ];
  async function build(from, to) {
    await page.mouse.move(...at(...from));
    await page.mouse.down();
    await runFrames(page, 2);
    await page.mouse.move(...at(...to));
    await page.mouse.up();
    await runFrames(page, 2);
  }
  await build([0, 0], [40, 0]);
  const link = await linkTo(page, game);
  await build([40, 0], [80, 0]);
  await expect(used).toContainText('8 of 36');
  // The click that resumes a game builds nothing, but a drag does.
  await press(game, 'Pause');
  await build([60, -40], [60, -40]);
  await press(game, 'Pause');
  await build([80, 0], [120, 0]);
  await expect(used).toContainText('12 of 36');
  await page.reload();
  await wake(page, 'play/bridge');
  await expect(used).toContainText('12 of 36');
  await expect(game.locator('.banner')).toContainText('Span the gap');

  await visit(page, link, 'play/bridge');
  await expect(used).toContainText('4 of 36');
  await press(game, 'Start');
  await runFrames(page, 2);
  await press(game, 'Replace mine with this');
  await runFrames(page, 2);
  await expect(page).toHaveURL(/#fig-bridge$/);
});

test('a shared game carries on, its score isn’t the visitor’s, and its settings share alone', async ({
  page,
}) => {
  const game = await openGame(page, 'bricks');
  await game.getByLabel('Show the maths').check();
  await game.locator('.banner button').first().click();
  await runFrames(page, 2);
  await page.keyboard.press('Space');
  await runFrames(page, 15, 100);
  const score = await statusNumber(game, 'Score');
  expect(score).toBeGreaterThan(0);
  const link = await linkTo(page, game);
  expect(await linkTo(page, game, 'Settings only')).toMatch(/\/maths=1&_step=0$/);

  await page.evaluate(() => localStorage.clear());
  await visit(page, `${link}).`, 'play/bricks');
  await expect(game.getByText('doesn’t count for your best')).toBeVisible();
  await press(game, 'Play');
  await runFrames(page, 5);
  expect(await statusNumber(game, 'Score')).toBeGreaterThanOrEqual(score);
  expect(await statusNumber(game, 'Best')).toBe(0);
  await press(game, 'Reset');
  await runFrames(page, 1);
  await expect(page).toHaveURL(/#fig-bricks$/);
});

test('work that storage refused is saved once it takes work again', async ({ page }) => {
  const game = await openGame(page, 'bridge');
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    await runFrames(page, 2);
  };
  await game.getByRole('application').focus();
  await keys('Enter');
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.mend = () => (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await keys('Space');
  await expect(game.getByText('isn’t letting Carom save')).toBeVisible();
  await page.evaluate(() => window.mend());
  await keys('KeyL');
  await press(game, 'Two pegs');
  await runFrames(page, 2);
  await expect(game.getByText('isn’t letting Carom save')).toBeHidden();
  expect(await page.evaluate(() => localStorage['carom:game:bridge'])).toContain('1.0.0c0a');
});

test('an embed leaves its host where it is, and keeps to the state that was embedded', async ({
  page,
}) => {
  const figure = await visit(page, '/lessons/distance-to-a-line/', 'distance-to-a-line/verdict');
  await figure.locator('[data-handle=p]').press('ArrowUp');
  await press(figure, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.getByText('Embed it in your own page').click();
  const code = (await page.getByLabel('Embed code').inputValue()).replace('loading="lazy"', '');
  await using host = await serveHostPage('<p>A paragraph.</p>'.repeat(35) + code);
  await page.goto(host.url);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('footer a')).toHaveJSProperty('href', link);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator('iframe').scrollIntoViewIfNeeded();
  const handle = frame.locator('[data-ready] [data-handle=p]');
  await expect(handle).toHaveAccessibleName('Balloon p, at (2, 4.5)');
  await handle.press('ArrowUp');
  await expect(handle).toHaveAccessibleName('Balloon p, at (2, 4)');
  await press(frame, 'Reset');
  await expect(handle).toHaveAccessibleName('Balloon p, at (2, 4.5)');
});
