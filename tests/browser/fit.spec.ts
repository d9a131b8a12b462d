// A picture is wholly in view with its main control, from the smallest phone to a short laptop.
import { readdirSync } from 'node:fs';
import { expect, test, wake } from '../support/browser.ts';
import { GAMES, LESSONS } from '../support/site.ts';

const SCREENS = [
  { width: 360, height: 560 },
  { width: 844, height: 340 },
  { width: 1366, height: 630 },
];

/** Runs in the page. Says what is wrong with each figure, having scrolled to it if `scroll` is set. */
function misfits(scroll) {
  return [...document.querySelectorAll('[data-figure]')].flatMap((figure) => {
    if (scroll) figure.querySelector('.core').scrollIntoView({ block: 'start' });
    const stage = figure.querySelector('.stage');
    const main = ['.icon-play, .icon-pause', '.controls :is(input, button)', '.icon-reset']
      .map((selector) => figure.querySelector(selector))
      .find(Boolean);
    const frame = figure.getBoundingClientRect();
    const cut = [stage, main].filter((part) => {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      return (
        top < -1 ||
        bottom > Math.min(innerHeight, frame.bottom) + 1 ||
        left < -1 ||
        right > innerWidth + 1
      );
    });
    const small = stage.clientWidth < 0.6 * frame.width && stage.clientHeight < 0.45 * innerHeight;
    return [
      ...cut.map(({ className }) => `${className} is cut`),
      ...(small ? [`is ${stage.clientWidth} wide`] : []),
    ].map((fault) => `${figure.dataset.figure} at ${innerWidth}: ${fault}`);
  });
}

async function misfitsOnEachScreen(page, scroll) {
  const faults = [];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    faults.push(...(await page.evaluate(misfits, scroll)));
  }
  return faults;
}

for (const name of GAMES) {
  test(`all of ${name} is in view once it starts`, async ({ page }) => {
    await page.goto(`/play/${name}/`);
    const game = await wake(page, `play/${name}`);
    for (const screen of [...SCREENS, { width: 390, height: 664 }]) {
      await page.setViewportSize(screen);
      await game.getByRole('button', { name: 'Reset' }).click();
      await page.evaluate(() => scrollTo(0, 0));
      await game.locator('.banner button').first().click();
      await expect(game.getByRole('button', { name: 'Pause' })).toBeVisible();
      expect.soft(await page.evaluate(misfits, false)).toEqual([]);
    }
  });
}

test.describe('before they wake', () => {
  // Layout is the style sheet's alone, so these needn't wait for 300 figures to start.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => (IntersectionObserver.prototype.observe = () => {})),
  );

  for (const group of [...LESSONS, 'home', 'manual', 'play']) {
    test(`every figure of ${group} fits, on its page and embedded`, async ({ page }) => {
      const faults = [];
      if (LESSONS.includes(group)) {
        await page.goto(`/lessons/${group}/`);
        faults.push(...(await misfitsOnEachScreen(page, true)));
      }
      for (const name of readdirSync(`dist/embed/${group}`)) {
        await page.goto(`/embed/${group}/${name}/`);
        faults.push(...(await misfitsOnEachScreen(page, false)).map((fault) => `embed ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  }
});
