import { LESSONS, wakeAll } from '../../tests/support/site.ts';
import { open } from './drive.js';

export async function weights(browser, site) {
  for (const slug of LESSONS) {
    const { page } = await open(browser, `${site}/lessons/${slug}/`);
    await wakeAll(page);
    const files = await page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry.encodedBodySize)
        .map(({ name, encodedBodySize }) => [name, encodedBodySize]),
    );
    const kb = (entries) => (entries.reduce((sum, [, size]) => sum + size, 0) / 1000).toFixed(1);
    console.log(
      `${slug}: ${kb(files.filter(([name]) => name.endsWith('.js')))} KB of script, ${kb(files)} KB in all`,
    );
    await page.close();
  }
}
