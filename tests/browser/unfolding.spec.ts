// A lesson lays out its first screen before the rest.
import { expect, test } from '../support/browser.ts';

const LESSON = '/lessons/curved-paddles/';
const heightOf = (page) => page.evaluate(() => document.documentElement.scrollHeight);

/** Holds back the page's later tasks until `release()` is called in it. */
function holdTasks(page) {
  return page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    const held = [];
    MessagePort.prototype.postMessage = function () {
      held.push(this);
    };
    window.release = () => {
      MessagePort.prototype.postMessage = post;
      held.forEach((port) => port.postMessage(0));
    };
  });
}

test('a lesson comes to its true height untouched, and a reload starts there', async ({ page }) => {
  await holdTasks(page);
  await page.goto(LESSON);
  const estimated = await heightOf(page);
  await page.evaluate(() => window.release());
  await expect(page.locator('.prose > :not([data-unfolded])')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  const unfolded = await heightOf(page);
  expect(unfolded).not.toBe(estimated);
  await page.reload();
  await expect.poll(() => heightOf(page)).toBe(unfolded);
});

test('a link in the contents lands on its heading before the rest is laid out', async ({
  page,
}) => {
  await holdTasks(page);
  await page.goto(LESSON);
  // As in a browser that doesn't hold the reader's place when things above it grow.
  await page.evaluate(() => (document.body.style.overflowAnchor = 'none'));
  await page.getByRole('button', { name: 'Contents', exact: true }).click();
  await page.locator('#contents ul a').nth(2).click();
  await page.evaluate(() => window.release());
  await expect(page.locator('.prose > :not([data-unfolded])')).toHaveCount(0);
  const { y } = await page.locator(':target').boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y).toBeLessThan(40);
});
