import { expect, test } from '../support/browser.ts';

const LESSON = '/lessons/distance-to-a-line/';

test('with no popovers and no closedby, the contents and dialogs open and close', async ({
  page,
}) => {
  await page.route(`**${LESSON}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll(' popover', ' data-x'),
    });
  });
  // The browser's own closing by a click outside goes through this event.
  await page.addInitScript(() =>
    addEventListener('cancel', (event) => event.preventDefault(), true),
  );
  await page.goto(LESSON);
  await expect(page.getByText('too old')).toBeHidden();
  for (const name of ['Contents', 'Search']) {
    const dialog = page.getByRole('dialog', { name });
    await expect(dialog).toBeHidden();
    await page.getByRole('button', { name, exact: true }).click();
    await dialog.click({ position: { x: 12, y: 12 } });
    await expect(dialog).toBeVisible();
    await page.mouse.click(20, 400);
    await expect(dialog).toBeHidden();
  }
  await page.getByRole('button', { name: 'Contents', exact: true }).click();
  await page.locator('#contents ul a').last().click();
  await expect(page.locator('#contents')).toBeHidden();
  await expect(page.locator('h2:target')).toBeInViewport();
});

test('an older browser gets the text, the stills, the contents and a notice', async ({ page }) => {
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto(LESSON, { waitUntil: 'networkidle' });
  await expect(page.getByText('too old')).toBeInViewport();
  await expect(page.locator('[data-figure] .stills svg:visible')).toHaveCount(6);
  await expect(page.locator('button:visible')).toHaveCount(0);
  await page.getByRole('link', { name: 'Contents', exact: true }).click();
  await page.locator('#contents').getByRole('link', { name: 'Overshoot' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Overshoot');
});

test('the masthead fits a phone whose default font is large', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.goto('/offline/');
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
      '24px',
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
