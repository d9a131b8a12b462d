import { expect, test } from '../support/browser.ts';
import { hydrated, openExercise } from '../support/site.ts';

/** Does as Chrome's translator does: each text node gives way to an element of its own. */
const translate = (page) =>
  page.locator('main').evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const { translate, isContentEditable } = node.parentElement;
      if (!translate || isContentEditable || !node.data.trim()) continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });

test('on a translated page new words replace the old, and code and formulas are left alone', async ({
  page,
}) => {
  const code = await openExercise(page, 'distance-to-a-line/write-it');
  await code.press('Run');
  await expect(code.exercise.locator('.case-detail')).toBeVisible();
  const { exercise, press } = await openExercise(page, 'distance-to-a-line/how-far');
  await expect(exercise.getByLabel('Your answer')).toBeVisible();
  await translate(page);
  await expect(page.locator(':is(code, pre, .katex, .markup, .editor) font')).toHaveCount(0);
  await press('New numbers');
  await expect(exercise.locator('.prompt font')).toHaveCount(0);
  await press('Hint');
  await press('Another hint');

  await page.goto('/teach/distance-to-a-line/worksheet/');
  await hydrated(page);
  await translate(page);
  await page.getByLabel('Version').fill('2');
  await expect(page.getByText('Worksheet · Version 2')).toBeVisible();
  await expect(page.locator('.handout font')).toHaveCount(0);
});

test('at any width a formula keeps its punctuation, and a short one stays whole', async ({
  page,
}) => {
  for (const slug of ['distance-to-a-segment', 'many-bodies']) {
    await page.goto(`/lessons/${slug}/`);
    const faults = await page.evaluate(async () => {
      await document.fonts.ready;
      const found = new Set();
      const apart = (a, b) => a.bottom <= b.top + 4 || b.bottom <= a.top + 4;
      for (const paragraph of document.querySelectorAll('.prose > p:has(.katex)')) {
        // At its narrowest, a paragraph breaks wherever it may.
        paragraph.style.width = '1px';
        for (const formula of paragraph.querySelectorAll('.katex')) {
          const pieces = [...formula.querySelectorAll('.katex-base')];
          const [first, last] = [pieces[0], pieces.at(-1)].map((each) =>
            each.getBoundingClientRect(),
          );
          const text = formula.querySelector('math').textContent;
          if (text.length <= 12 && apart(first, last)) found.add(`broken: ${text}`);
          const next = formula.nextSibling ?? formula.parentElement.nextSibling;
          if (!/^[.,;:)]/.test(next?.data ?? '')) continue;
          const range = new Range();
          range.setStart(next, 0);
          range.setEnd(next, 1);
          if (apart(last, range.getBoundingClientRect())) found.add(`parted: ${text}`);
        }
      }
      return [...found];
    });
    expect(faults).toEqual([]);
    if (slug === 'distance-to-a-segment')
      await expect(page.getByText('Start at peg')).toContainText(/Start at peg a+\. The arrow/);
  }
});
