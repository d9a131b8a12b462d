import { runFrames, takeOverFrames } from '../../tests/support/browser.ts';
import { open } from './drive.js';

export async function memory(browser, site) {
  const { page, session } = await open(browser, `${site}/sandbox/#preset=gas`, takeOverFrames);
  await page.getByText('401 balls').waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  };
  const start = await heap();
  for (const minutes of [5, 10]) {
    for (let chunk = 0; chunk < 30; chunk++) await runFrames(page, 100, 100);
    console.log(
      `The sandbox's gas after ${minutes} minutes of game time (${await page.locator('.clock').textContent()}): ${((await heap()) - start).toFixed(1)} MB more memory`,
    );
  }
  await page.close();
}
