import { expect, test } from '../support/browser.ts';
import { finalState, hashedScenes, hashUnderNode, serveLibrary } from '../support/final-hash.ts';

test('a run ends with the same bits in the browser as under Node', async ({ page }) => {
  await using host = await serveLibrary();
  await page.goto(host.url);
  expect(await page.evaluate(finalState, [`${host.url}/physics/index.js`, hashedScenes()])).toBe(
    await hashUnderNode(),
  );
});
