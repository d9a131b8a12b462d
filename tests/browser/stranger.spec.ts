// From the search box on a phone to code that runs in an empty file, in three taps.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadPyodide } from 'pyodide';
import { expect, PHONE, test } from '../support/browser.ts';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const SYMPTOMS = [
  'breakout ball stuck in paddle',
  'ball goes through the wall',
  'ball bounces higher every time',
  'game runs too fast on 144hz',
  'rope stretches',
];

test('five symptoms each lead to code that runs, in JavaScript and in Python', async ({
  page,
  context,
}, testInfo) => {
  const python = await loadPyodide({ indexURL: resolve('node_modules/pyodide') });
  const empty = await context.newPage();
  const listing = page.locator('.listing:not(.wrong)').first();
  async function copied(start) {
    await listing.getByRole('button', { name: 'Copy', exact: true }).tap();
    await expect(listing.getByRole('button', { name: 'Copied' })).toBeVisible();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    return [code, [...code.matchAll(start)].at(-1)[1]];
  }
  await page.bringToFront();
  for (const symptom of SYMPTOMS) {
    await page.goto('/');
    await page.getByRole('button', { name: 'Search' }).tap();
    await page.getByLabel('Search the course').fill(symptom);
    await page.getByRole('dialog').getByRole('link').first().tap();
    await expect(page).toHaveURL(/\/fix\/./);

    const [script, name] = await copied(/^function (\w+)/gm);
    const file = testInfo.outputPath('empty.html');
    writeFileSync(file, `<!doctype html><meta charset="utf-8"><script>${script}</script>`);
    await empty.goto(pathToFileURL(file).href);
    expect(await empty.evaluate(`typeof ${name}`), symptom).toBe('function');

    await listing.getByText('Python', { exact: true }).tap();
    const [source, defined] = await copied(/^def (\w+)/gm);
    expect(python.runPython(`${source}\ncallable(${defined})`), symptom).toBe(true);
    await listing.getByText('JavaScript', { exact: true }).tap();
  }
});
