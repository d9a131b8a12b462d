// The main journeys in a second engine: npm run test:firefox. Playwright drives only its own
// patched Firefox, so this uses Puppeteer, which speaks WebDriver BiDi to a stock one.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from 'puppeteer-core';
import { onPath } from '../../scripts/browser.ts';
import { busyScene } from '../support/busy-scene.ts';
import { finalState, hashUnderNode, serveLibrary } from '../support/final-hash.ts';
import { serveFolder } from '../support/servers.ts';
import { LESSONS, wakeAll } from '../support/site.ts';

const executablePath = process.env.CAROM_FIREFOX ?? onPath('firefox-esr', 'firefox');
assert(executablePath, 'These tests need Firefox: install it, or set CAROM_FIREFOX to its path.');
const [site, library] = [await serveFolder('dist'), await serveLibrary()];
const browser = await launch({
  browser: 'firefox',
  executablePath,
  defaultViewport: { width: 1280, height: 900 },
});
const page = await browser.newPage();
const errors = [];
page.on('pageerror', (error) => errors.push(error.message));

after(async () => {
  await browser.close();
  site.stop();
  library.stop();
});

const shows = (selector, text) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where)?.textContent.includes(what),
    {},
    selector,
    text,
  );
const press = (scope, text) => page.locator(`${scope} button::-p-text(${text})`).click();

async function visit(path) {
  await page.goto(site.url + path);
  await wakeAll(page);
}

test('a run ends with the same bits as under Node', async () => {
  await page.goto(library.url);
  assert.equal(
    await page.evaluate(finalState, [`${library.url}/physics/index.js`, busyScene()]),
    await hashUnderNode(),
  );
});

test('every figure of every lesson wakes', async () => {
  for (const slug of LESSONS) await visit(`/lessons/${slug}/`);
  assert.deepEqual(errors, []);
});

test('a handle drags, and its link reopens there', async () => {
  await visit('/lessons/distance-to-a-line/');
  await page.locator('#fig-verdict [data-handle=p]').hover();
  const { x, y, width, height } = await (
    await page.$('#fig-verdict [data-handle=p]')
  ).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 46, y + height / 2);
  await page.mouse.up();
  await shows('#fig-verdict [data-description]', 'distance is 3.2');
  await page.click('#fig-verdict [aria-label=Share]');
  const link = await (
    await page.waitForSelector('[aria-label=Link]')
  ).evaluate((field) => field.value);
  await page.goto('about:blank');
  await page.goto(link);
  await shows('#fig-verdict [data-description]', 'distance is 3.2');
});

test('a reader’s code runs, has its line named, and is stopped in a loop', async () => {
  const exercise = '#ex-write-it';
  await visit('/lessons/distance-to-a-line/');
  await press(exercise, 'Try it');
  for (const [body, verdict] of [
    ['while (true) {}', 'still running'],
    ['\nreturn q;', 'Line 2: ReferenceError'],
    ['return 2.6;', '1 of 5 cases pass'],
  ]) {
    await (
      await page.waitForSelector(`${exercise} .cm-content`)
    ).evaluate((editor, code) => {
      editor.focus();
      getSelection().selectAllChildren(editor);
      document.execCommand('insertText', false, code);
    }, `function distanceToLine() {${body}}`);
    await shows(`${exercise} .cm-content`, body.trim());
    await press(exercise, 'Run');
    await shows(`${exercise} [data-feedback]`, verdict);
  }
  await shows(`${exercise} .readouts`, '2.60');
});

test('a game plays by keyboard to a point scored', async () => {
  await visit('/play/bricks/');
  await page.click('.banner button');
  await page.keyboard.press('Space');
  await page.waitForFunction(
    () => Number(document.querySelector('.status > :last-child dd').textContent) > 0,
  );
});

test('the sandbox plays, the search finds, and the course saves for offline use', async () => {
  await visit('/sandbox/#preset=cradle');
  await shows('[data-description]', '5 balls');
  await page.click('[aria-label=Play]');
  await shows('.clock', '1.');
  await page.click('[data-search]');
  await page.locator('.search input').fill('parallelogram');
  await shows('.search ol', 'Distance to a line');
  await visit('/offline/');
  await press('main', 'MB');
  await shows('main [role=status]', 'Saved.');
  site.stop();
  await visit('/lessons/verlet/');
  assert.deepEqual(errors, []);
});
