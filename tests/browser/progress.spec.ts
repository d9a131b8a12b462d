import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser.ts';
import { dropFiles, hydrated, openExercise, savedBy } from '../support/site.ts';

const [NUMBER, CODE] = ['distance-to-a-line/how-far', 'distance-to-a-line/write-it'];
const sample = JSON.parse(readFileSync('tests/samples/progress-v1.json', 'utf8'));

test('a seen solution outlives a reload, and the code that passed outlives Start again', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  for (const id of [NUMBER, CODE]) {
    const { press } = await openExercise(page, id);
    for (const name of ['Hint', 'Another hint', 'Show the solution']) await press(name);
    if (id === CODE) await press('Put this in the editor');
  }
  await page.reload();
  const number = await openExercise(page, NUMBER);
  await number.exercise.getByLabel('Your answer').fill('5.8');
  await number.press('Check');
  const { exercise, press, verdict } = await openExercise(page, CODE);
  await press('Run');
  await expect(verdict).toContainText('All 5 cases pass');
  await press('Start again');
  await expect(verdict).toHaveText('');
  await exercise.getByText('Your other versions').click();
  await expect(exercise.getByText('This one passed')).toBeVisible();

  await page.goto('/progress/');
  await hydrated(page);
  const newer = { ...sample, solved: {}, code: { [CODE]: [{ at: 7e15, text: 'broken' }] } };
  await dropFiles(page, { 'newer.json': JSON.stringify(newer) });
  await expect(page.getByText('newer.json has been merged')).toBeVisible();
  await expect(page.getByText('after seeing the solution')).toHaveCount(2);
  await expect(page.locator('.done pre')).toContainText('cross(');
  await expect(page.locator('.keeping')).toContainText(/seven days.*has agreed to keep it/s);
});

test('what the first release stored opens whole', async ({ page }) => {
  await page.goto('/progress/');
  const stored = JSON.parse(readFileSync('tests/samples/progress-stored-v1.json', 'utf8'));
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await hydrated(page);
  expect(JSON.parse(await savedBy(page, 'Export'))).toEqual(sample);
});

test('the class table comes into view, reads on a phone, lasts the visit and can be edited', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto('/teach/');
  await hydrated(page);
  const file = (changes) => JSON.stringify({ ...sample, name: 'Alexandra', ...changes });
  await dropFiles(page, { 'a.json': file(), 'notes.txt': 'hello' });
  const rows = page.getByRole('rowheader');
  await expect(rows).toBeInViewport();
  expect((await rows.getByText('Alexandra').boundingBox()).height).toBeLessThan(25);
  await dropFiles(page, {
    'newer.json': file({ read: { ...sample.read, vectors: 5 } }),
    'namesake.json': file({ read: { bricks: 7 }, solved: {} }),
  });
  const both = [/a.json, newer.json/, /namesake.json/];
  await expect(rows).toHaveText(both);
  await page.getByRole('link', { name: 'the progress page' }).click();
  await page.waitForURL('/progress/');
  await page.goBack();
  await expect(rows).toHaveText(both);
  await expect(page.getByText('notes.txt wasn’t read')).toBeVisible();

  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await rows.last().getByRole('checkbox').check();
  await press('Remove');
  await expect(rows).toHaveText(['Alexandra']);
  await press('Undo');
  for (const index of [0, 1]) await rows.nth(index).getByRole('checkbox').check();
  await press('Merge');
  expect(await savedBy(page, 'Export CSV')).toContain('"a.json, newer.json, namesake.json",3,2,');
});
