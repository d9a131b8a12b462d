import { expect, test } from '../support/browser.ts';
import { wakeAll } from '../support/site.ts';

// A window of 1280 × 800 at 200% zoom.
test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, forcedColors: 'active' });

/** Every stop on the way must be on the screen, with a ring round it. */
async function tabTo(page, target) {
  await target.waitFor();
  for (let stops = 0; stops < 150; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
    const stop = await page.evaluate(() => {
      const focused = document.activeElement;
      const { top, bottom } = focused.getBoundingClientRect();
      const styles = [
        getComputedStyle(focused.closest('.cm-editor') ?? focused),
        getComputedStyle(focused, '::before'),
      ];
      return {
        html: focused.outerHTML.slice(0, 120),
        seen: bottom > 0 && top < innerHeight,
        ringed: styles.some(({ outlineStyle }) => outlineStyle !== 'none'),
      };
    });
    expect(stop).toEqual({ html: stop.html, seen: true, ringed: true });
  }
  throw new Error(`Tab never reached ${target}`);
}

test('a lesson and its four kinds of exercise, by keys alone, zoomed and in forced colours', async ({
  page,
}) => {
  const keys = async (key, times = 1) => {
    for (let time = 0; time < times; time++) await page.keyboard.press(key);
  };
  const press = async (scope, name) => {
    await tabTo(page, scope.getByRole('button', { name, exact: true }));
    await keys('Enter');
  };
  const solve = async (name, work) => {
    const exercise = page.locator(`#ex-${name}`);
    await press(exercise, 'Try it');
    await work(exercise);
    await expect(exercise.getByText('✓ Solved')).toBeVisible();
    await expect(exercise.locator('.verdict')).toBeInViewport({ ratio: 0.9 });
  };
  await page.goto('/lessons/distance-to-a-line/');
  await wakeAll(page);

  await solve('how-far', async (exercise) => {
    await tabTo(page, exercise.getByLabel('Your answer'));
    await page.keyboard.type('29/5\n');
  });
  await solve('write-it', async (exercise) => {
    await tabTo(page, exercise.getByLabel('Your code'));
    await keys('ControlOrMeta+a');
    await page.keyboard.insertText(
      'function distanceToLine(p, a, b) { const u = subtract(b, a); return length(u) ? Math.abs(cross(u, subtract(p, a))) / length(u) : distance(p, a); }',
    );
    await press(exercise, 'Run');
  });
  await solve('where-next', async (exercise) => {
    await tabTo(page, exercise.locator('[data-ready] [data-handle]'));
    await keys('ArrowRight', 32);
    await keys('ArrowDown', 17);
    await press(exercise, 'Check');
  });
  await solve('fool-the-test', async (exercise) => {
    await tabTo(page, exercise.locator('[data-ready] [data-handle=p]'));
    await keys('ArrowRight', 4);
    await keys('ArrowUp', 8);
    await press(exercise, 'Check');
  });
  await tabTo(page, page.locator('a[rel=next]'));
  await keys('Enter');
  await expect(page).toHaveURL(/distance-to-a-segment/);
});
