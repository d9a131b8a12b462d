import { expect, test } from '../support/browser.ts';
import { busyScene } from '../support/busy-scene.ts';
import { finalState, hashUnderNode, serveLibrary } from '../support/final-hash.ts';

test('a run ends with the same bits in the browser as under Node', async ({ page }) => {
  await using host = await serveLibrary();
  await page.goto(host.url);
  expect(await page.evaluate(finalState, [`${host.url}/physics/index.js`, busyScene()])).toBe(
    await hashUnderNode(),
  );
});
