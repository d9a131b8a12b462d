import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/browser.ts';
import { serve } from '../support/servers.ts';
import {
  dropFiles,
  hydrated,
  LESSONS,
  SAMPLE_LESSONS,
  openExercise,
  savedBy,
} from '../support/site.ts';

const [NUMBER, PREDICT, GOAL, CODE] = ['how-far', 'where-next', 'fool-the-test', 'write-it'].map(
  (name) => `distance-to-a-line/${name}`,
);
const returning = (body) => `function distanceToLine(p, a, b) {\n${body}\n}`;
const RIGHT = returning(
  'const u = subtract(b, a); return length(u) ? Math.abs(cross(u, subtract(p, a))) / length(u) : distance(p, a);',
);

async function pressKeys(page, keys) {
  for (const [key, times] of Object.entries(keys))
    for (let time = 0; time < times; time++) await page.keyboard.press(key);
}

test('a number: a named mistake, a question back, the answer, new numbers and hints', async ({
  page,
}) => {
  const { exercise, press, verdict } = await openExercise(page, NUMBER);
  await expect(exercise).toContainText('(4, 2)');
  const answer = async (text) => {
    await exercise.getByLabel('Your answer').fill(text);
    await page.keyboard.press('Enter');
  };
  await answer('29');
  await expect(verdict).toContainText('That is the parallelogram’s area');
  await answer('5,800');
  await press('5.8');
  await expect(verdict).toContainText('Yes: 5.8');
  await expect(exercise.getByText('✓ Solved')).toBeVisible();
  await press('New numbers');
  await expect(exercise).not.toContainText('(1, 7)');
  for (const name of ['Hint', 'Another hint', 'Show the solution']) await press(name);
  await expect(exercise).toContainText('The base is 5');
});

test('a prediction and a goal, by keyboard', async ({ page }) => {
  const predict = await openExercise(page, PREDICT);
  await predict.exercise.locator('[data-ready] [data-handle]').focus();
  await pressKeys(page, { ArrowRight: 32, ArrowDown: 17 });
  await predict.press('Check');
  await expect(predict.verdict).toContainText('Well judged');

  const goal = await openExercise(page, GOAL);
  await goal.exercise.locator('[data-ready] [data-handle=p]').focus();
  await pressKeys(page, { ArrowRight: 4 });
  await goal.press('Check');
  await expect(goal.verdict).toContainText('the test isn’t fooled');
  await goal.exercise.locator('[data-handle=p]').focus();
  await pressKeys(page, { ArrowUp: 8 });
  await goal.press('Check');
  await expect(goal.verdict).toContainText('That does it');
});

test('code: errors, endless loops and odd results are explained, and the next run works', async ({
  page,
}) => {
  const { exercise, run, verdict } = await openExercise(page, CODE);
  for (const [code, message] of [
    [returning('  const d = 1;\n  return d +;'), 'Line 3: SyntaxError'],
    [returning('\n\n  return subtract(p);'), 'Line 4: TypeError'],
    [`\nnothing();\n${RIGHT}`, 'Line 2: ReferenceError: nothing is not defined'],
    ['function other() {}', 'There is no function named distanceToLine'],
    [returning('while (true) {}'), 'still running after a second'],
    [returning(''), 'returned nothing'],
    [returning('return p * 2;'), 'NaN'],
    [returning('return p;'), 'should be a number, but it is an object with x, y'],
    [
      returning('return Math.abs(cross(subtract(b, a), subtract(p, a))) / distance(a, b);'),
      'you divide 0 by 0',
    ],
  ]) {
    await run(code);
    await expect(verdict).toContainText(message);
  }
  await expect(
    exercise.getByRole('img', { name: 'The case “both pegs in one place”' }),
  ).toBeVisible();

  await run(returning('for (let i = 0; i < 1e5; i++) console.log("<b>", p); return 1.25;'));
  await expect(exercise.getByRole('log')).toContainText('<b> { x: 2, y: 5 }');
  await expect(exercise.getByRole('log')).toContainText('only the first 40 lines');
  await expect(exercise.locator('.readouts')).toContainText('1.25');
  expect(
    (await new AxeBuilder({ page }).include(`[data-exercise="${CODE}"]`).setLegacyMode().analyze())
      .violations,
  ).toEqual([]);

  await run(RIGHT);
  await expect(verdict).toContainText('All 5 cases pass');
  await exercise.getByLabel('Your code').press('Tab');
  await expect(exercise.getByRole('button', { name: 'Run' })).toBeFocused();
});

test('code has no origin, page, storage or network', async ({ page, complaints }) => {
  let requests = 0;
  await using mock = await serve((_, response) => response.end(String(requests++)));
  const { exercise, run } = await openExercise(page, CODE);
  await run(`const tried = (act) => { try { act(); return 'allowed'; } catch { return 'refused'; } };
console.log(self.origin, typeof document, typeof localStorage, tried(() => indexedDB.open('x')), tried(() => importScripts('${mock.url}/a.js')));
fetch('${mock.url}/b', { mode: 'no-cors' }).then(() => console.log('fetched'), () => console.log('no fetch'));
${RIGHT}`);
  await expect(exercise.getByRole('log')).toHaveText(
    'null undefined undefined refused refused\nno fetch',
  );
  expect(requests).toBe(0);
  expect(complaints.splice(0).filter((text) => !text.includes(mock.url))).toEqual([]);
});

for (const slug of SAMPLE_LESSONS) {
  test(`${slug}: each worked solution passes in the browser, and runs its figure`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`/lessons/${slug}/`);
    const ids = await page
      .locator('[data-kind=code]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.exercise));
    expect(ids.length).toBeGreaterThan(0);
    for (const id of ids) {
      const { exercise, press, verdict } = await openExercise(page, id);
      await expect(exercise.getByLabel('Your code')).toBeVisible();
      const help = exercise.getByRole('button', {
        name: /^(Hint|Another hint|Show the solution)$/,
      });
      while ((await help.getAttribute('aria-disabled')) !== 'true') await help.click();
      await press('Put this in the editor');
      await press('Run');
      await expect(verdict).toContainText(/All \d+ cases pass/);
      const figure = exercise.locator('figure[data-ready]');
      await figure.scrollIntoViewIfNeeded();
      if (await figure.locator('.transport').count()) {
        await figure.getByRole('button', { name: 'Play', exact: true }).first().click();
        await expect
          .poll(async () => Number(await figure.getByLabel('Timeline').inputValue()))
          .toBeGreaterThan(1);
      }
      await expect(exercise.getByText('The figure stopped')).toBeHidden();
    }
  });
}

test('progress: two tabs, the cards, export, clear and import', async ({ page, context }) => {
  const other = await context.newPage();
  const [first, second] = [await openExercise(page, CODE), await openExercise(other, CODE)];
  await second.run('// from the other tab');
  await first.run(`console.log('ran');\n${RIGHT}`);
  await expect(first.verdict).toContainText('All 5 cases pass');
  await page.locator('.neighbours').scrollIntoViewIfNeeded();
  await other.goto('/');
  await expect(other.locator('[data-progress-of=distance-to-a-line]')).toHaveText(
    '✓ Read · 1 of 4 solved',
  );
  await other.close();

  await page.goto('/progress/');
  await hydrated(page);
  await page.getByLabel('Your name').fill('Ada <i>');
  const exported = await savedBy(page, 'Export');
  expect(JSON.parse(exported).code[CODE].map(({ text }) => text.slice(0, 11))).toEqual([
    'console.log',
    '// from the',
  ]);
  await page.getByRole('button', { name: 'Clear', exact: true }).click();
  await page.getByRole('button', { name: 'Clear everything' }).click();
  await expect(page.locator('.tally')).toContainText(
    `0 of ${LESSONS.length} lessons read, and 0 of`,
  );
  await dropFiles(page, { 'cut.json': exported.slice(0, 99), 'mine.json': exported });
  await expect(page.getByText('cut.json wasn’t read')).toBeVisible();
  expect(await savedBy(page, 'Export')).toBe(exported);

  // Imported code is shown, and waits for Run.
  const { exercise } = await openExercise(page, CODE);
  await expect(exercise.getByLabel('Your code')).toContainText("console.log('ran')");
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('with storage full it says that it can’t save, and damaged data is kept for export', async ({
  page,
}) => {
  await page.goto('/progress/');
  await page.evaluate(
    (id) => localStorage.setItem(`carom:progress:${id}`, '{"format": "caro'),
    NUMBER,
  );
  const solve = async () => {
    const { exercise, verdict } = await openExercise(page, NUMBER);
    await exercise.getByLabel('Your answer').fill('29/5');
    await page.keyboard.press('Enter');
    await expect(verdict).toContainText('Yes');
    return exercise;
  };
  await solve();
  await page.goto('/progress/');
  await expect(page.locator('.tally')).toContainText('and 1 of');
  expect(Object.values(JSON.parse(await savedBy(page, 'Export the damaged data')))).toEqual([
    '{"format": "caro',
  ]);

  await page.addInitScript(
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      }),
  );
  await expect(await solve()).toContainText('isn’t letting Carom save');
  await page.goto('/progress/');
  await expect(page.getByText('This browser can’t save')).toBeVisible();
});

test('code that fails is credited with nothing, and look-alike characters are mended', async ({
  page,
}) => {
  const { exercise, press, run, verdict } = await openExercise(page, CODE);
  await run(returning('const t = foo;'));
  await expect(verdict).toContainText('foo is not defined');
  await expect(exercise.locator('figure')).toHaveCount(0);
  // This answers its first case, and fails where the figure opens.
  await run(`let calls = 0;\n${returning('return calls++ ? foo : 1;')}`);
  await expect(exercise.getByText('The figure stopped')).toBeVisible();
  await expect(exercise.locator('figure')).toHaveCount(0);

  await run(`${RIGHT}\nconsole.log(“a − b”, 3 − 1);`);
  await expect(verdict).toContainText('Line 4 has a curly quote');
  await press('Mend it and run');
  await expect(verdict).toContainText('All 5 cases pass');
  await expect(exercise.getByRole('log')).toHaveText('a − b 2');
});

test('a missing editor and a refused worker are explained, and trying again works', async ({
  page,
  complaints,
}) => {
  await page.addInitScript(() => {
    if (self !== top)
      self.Worker = function () {
        throw new DOMException('Workers are off', 'SecurityError');
      };
  });
  await page.route('**/editor.*.js', (route) => route.abort());
  const { exercise, press, verdict } = await openExercise(page, CODE);
  await expect(exercise).toContainText('The editor couldn’t be fetched');
  await press('Run');
  await expect(verdict).toContainText('couldn’t start your code (SecurityError: Workers are off)');
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await press('Try it');
  await expect(exercise.getByLabel('Your code')).toBeVisible();
  expect(complaints.splice(0).filter((text) => !text.includes('ERR_FAILED'))).toEqual([]);
});
