import { expect, test } from '../support/browser.ts';

const LESSON = '/lessons/distance-to-a-segment/';

test('one language is kept for every listing, the page stays put, and a copy runs alone', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(LESSON);
  const listing = page.locator('.listing', { hasText: 'function distanceToSegment' }).last();
  await listing.getByRole('button', { name: 'Copy' }).click();
  await expect(listing.getByRole('button', { name: 'Copied' })).toBeVisible();
  const copy = await page.evaluate(() => navigator.clipboard.readText());
  const call = 'distanceToSegment({ x: 7, y: 4 }, { x: 0, y: 0 }, { x: 4, y: 0 })';
  expect(new Function(`${copy}return ${call}`)()).toBe(5);

  // As in Safari, which doesn't hold the page still by itself.
  await page.evaluate(() => (document.body.style.overflowAnchor = 'none'));
  const python = listing.getByRole('button', { name: 'Python' });
  const before = await python.boundingBox();
  await python.click();
  await expect(python).toHaveAttribute('aria-pressed', 'true');
  await expect(listing.locator('pre:visible')).toContainText('def distance_to_segment');
  expect(Math.abs((await python.boundingBox()).y - before.y)).toBeLessThanOrEqual(1);

  // With empty scripts, only the head can have set the language.
  const other = await context.newPage();
  await other.route(/_astro\/.*\.js/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await other.goto('/lessons/reflection/');
  await expect(other.locator('.listing pre:visible').first()).toContainText('def ');
  await other.close();

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await listing.getByRole('button', { name: 'Copy' }).click();
  await expect(listing.getByRole('textbox')).toBeFocused();
  await expect(listing.getByRole('textbox')).toHaveValue(/class Vec2[^]*def distance_to_segment/);
});
