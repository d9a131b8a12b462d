import {
  expect,
  fingers,
  openGame,
  PHONE,
  runFrames,
  statusOf,
  test,
  wake,
} from '../support/browser.ts';

/** The first game's seed is fixed, and its first balloon crosses this band. */
const [FROM, TO] = [
  { x: 2, y: 2 },
  { x: 2, y: 5 },
];

const KEYSTROKES = [
  'ArrowLeft',
  'ArrowUp',
  'Space',
  'ArrowDown',
  'ArrowDown',
  'ArrowDown',
  'Space',
];

test('scores by keyboard, ends, restarts, and keeps the best score', async ({ page }) => {
  const figure = await openGame(page, 'juggle');
  await figure.getByRole('application').focus();
  await page.keyboard.press('Enter');
  await runFrames(page, 3);
  for (const key of KEYSTROKES) await page.keyboard.press(key);
  await runFrames(page, 70, 100);
  await expect(statusOf(figure, 'Score')).toHaveText('1');

  await runFrames(page, 400, 100);
  await expect(figure.getByRole('button', { name: 'Play again' })).toBeVisible();
  const best = await statusOf(figure, 'Score').textContent();
  await page.keyboard.press('Enter');
  await runFrames(page, 5);
  await expect(statusOf(figure, 'Score')).toHaveText('0');
  await expect(statusOf(figure, 'Lives')).toHaveText('3 of 3');

  await page.reload();
  await expect(statusOf(await wake(page, 'play/juggle'), 'Best')).toHaveText(best);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const gesture of ['a drag', 'two taps'])
    test(`scores by ${gesture}, without scrolling`, async ({ page }) => {
      const figure = await openGame(page, 'juggle');
      await figure.getByRole('button', { name: 'Start' }).tap();
      await runFrames(page, 3);
      const box = await figure.locator('canvas').boundingBox();
      const unit = box.width / 7.6;
      // A third of the way to the next peg, as a hurried finger might be.
      const near = ({ x, y }) => ({
        x: box.x + (x + 0.8 + 0.3) * unit,
        y: box.y + (y + 0.85) * unit,
      });
      const touch = await fingers(page);
      const strokes =
        gesture === 'a drag'
          ? [['touchStart', near(FROM)], ['touchMove', near(TO)], ['touchEnd']]
          : [['touchStart', near(FROM)], ['touchEnd'], ['touchStart', near(TO)], ['touchEnd']];
      for (const stroke of strokes) {
        await touch(...stroke);
        await runFrames(page, 2);
      }
      await runFrames(page, 70, 100);
      await expect(statusOf(figure, 'Score')).toHaveText('1');
      expect(await figure.locator('canvas').boundingBox()).toEqual(box);
    });
});
