import { readdirSync } from 'node:fs';
import { expect, test, wake } from '../support/browser.ts';

const SCREEN = { width: 375, height: 667 };
const side = (page, name) => page.getByRole('button', { name: `With the ${name}` });

test.describe('on a small phone', () => {
  test.use({ viewport: SCREEN, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

  test('every fix has its cause on the first screen, and its code by the second', async ({
    page,
  }) => {
    test.slow();
    await page.goto('/fix/');
    const paths = await page
      .locator('.symptoms a')
      .evaluateAll((all) => all.map((a) => a.pathname));
    expect(paths).toHaveLength(readdirSync('dist/fix').length - 1);
    for (const path of paths) {
      await page.goto(path);
      await page.evaluate(() => document.fonts.ready);
      const cause = await page.locator('.cause').boundingBox();
      const code = await page.locator('.listing pre:visible').first().boundingBox();
      expect.soft(cause.y + cause.height, path).toBeLessThan(SCREEN.height);
      // Room for its first four lines.
      expect.soft(code.y + 96, path).toBeLessThan(2 * SCREEN.height);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
    }
  });
});

test('the switch follows the figure, and a shared link opens the fix as it was', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/fix/position-turns-into-nan/');
  const figure = await wake(page, 'vectors/unit');
  const description = figure.locator('[data-description]');
  const broken = await description.textContent();
  await side(page, 'fix').click();
  await expect(figure.getByLabel('Check for zero')).toBeChecked();
  await expect(side(page, 'fix')).toHaveAttribute('aria-pressed', 'true');
  await expect(description).not.toHaveText(broken);

  await figure.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
  expect(link).toContain('/fix/position-turns-into-nan/#fig-unit/');
  const other = await context.newPage();
  await other.goto(link);
  await expect(side(other, 'fix')).toHaveAttribute('aria-pressed', 'true');
  await other.getByRole('button', { name: 'Reset' }).click();
  await expect(side(other, 'bug')).toHaveAttribute('aria-pressed', 'true');
  await expect(other.locator('[data-description]')).toHaveText(broken);
  await other.getByLabel('Check for zero').check();
  await expect(side(other, 'bug')).toHaveAttribute('aria-pressed', 'false');

  await other.getByRole('link', { name: /^lesson 2,/ }).click();
  await expect(other).toHaveURL('/lessons/vectors/#fig-unit');
  await expect(other.locator('#fig-unit')).toBeInViewport();
});

test('a bug that moves plays once it is seen', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/fix/ball-never-comes-down/');
  const figure = await wake(page, 'bricks/least-angle');
  await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
});
