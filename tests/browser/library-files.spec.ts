// The library, taken from the site as a reader would take it.
import { pathToFileURL } from 'node:url';
import * as library from '../../src/physics/index.ts';
import { expect, runFrames, takeOverFrames, test } from '../support/browser.ts';

test('the module has every export, and the first game plays from two files on disk', async ({
  page,
}, { outputDir }) => {
  await page.goto('/reference/');
  expect(await page.evaluate(async () => Object.keys(await import('/carom.js')))).toEqual(
    Object.keys(library).toSorted(),
  );
  for (const name of ['first-game.html', 'carom.global.js']) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name }).first().click(),
    ]);
    await file.saveAs(`${outputDir}/${file.suggestedFilename()}`);
  }
  await takeOverFrames(page);
  await page.addInitScript(() => (performance.now = () => 0));
  await page.goto(pathToFileURL(`${outputDir}/first-game.html`).href);
  await runFrames(page, 70);
  await expect(page.locator('#score')).toHaveText('Score: 1');
  await page.mouse.move(470, 200);
  await runFrames(page, 240);
  await expect(page.locator('#score')).toHaveText('Missed, with a score of 1.');
});
