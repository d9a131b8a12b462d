// How a reader's game runs: its guards, its input, its tools, and its file.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readGameFile } from '../../src/workshop/game-file.ts';
import { expect, fingers, PHONE, test } from '../support/browser.ts';
import { colourAt, IDLE, openWorkshop } from '../support/running-game.ts';
import { serve } from '../support/servers.ts';
import { savedBy } from '../support/site.ts';

/** Logs the value of an expression whenever it changes. */
const watching = (expression) => `let last;
function update() {
  const now = JSON.stringify(${expression});
  if (now !== last) console.log(last = now);
}
function draw() {}`;

for (const [place, code] of Object.entries({
  'at the top level': `${IDLE}for (;;);`,
  'in update':
    'function update() { for (;;) console.log("again"), beep(440); }\nfunction draw() {}',
  'in draw': 'function update() {}\nfunction draw() { for (;;); }',
  'of promises': `${IDLE}(async () => { for (;;) await 0; })();`,
})) {
  test(`an endless loop ${place} is stopped, and the next run works`, async ({ page }) => {
    const { run, fault, log } = await openWorkshop(page);
    await run(code);
    await expect(fault).toContainText('a loop that never ends');
    await run(`${IDLE}console.log('well', { x: 1 }, '<b>');`);
    await expect(log).toHaveText('well { x: 1 } <b>');
    await expect(fault).toHaveText('');
  });
}

test('a fault names the reader’s own line, and says what to do', async ({ page }) => {
  const { run, fault } = await openWorkshop(page);
  for (const [code, told] of [
    [`${IDLE}let x = ;\n\n`, 'Line 3: SyntaxError'],
    [`${IDLE}\nnew World({ version: 1 }).add('balls', {});\n`, 'Line 4: SceneError'],
    ['function update() {\n  throw "stop";\n}\nfunction draw() {}', 'Line 2: stop'],
    [`${IDLE}(async () => nothing)();`, 'Line 3: ReferenceError'],
    [`import { World } from 'carom';\n${IDLE}`, 'Line 1: A game needs no import'],
    [`${IDLE}alert('hello');`, 'Line 3: There is no alert here'],
    [`canvas.width = 0;\n${IDLE}`, 'Line 1: RangeError: canvas.width must be a number from 1'],
    ['function draw() {}', 'no function named update'],
    ['function update() {}', 'no function named draw'],
  ]) {
    await run(code);
    await expect(fault).toContainText(told);
  }
});

test('a name of the reader’s wins over the library’s', async ({ page }) => {
  const { run, log } = await openWorkshop(page);
  await run(`${IDLE}const add = 1; var keys = 2; function length() { return 3; }
console.log(add, keys, length(), Carom.length({ x: 0, y: 4 }), dot({ x: 5, y: 0 }, { x: 1, y: 0 }));`);
  await expect(log).toHaveText('1 2 3 4 5');
});

test('a game has no origin, storage or network', async ({ page, complaints }) => {
  let requests = 0;
  await using other = await serve((_, response) => response.end(String(++requests)));
  const { run, log } = await openWorkshop(page);
  await run(`${IDLE}const tried = [() => fetch('${other.url}'), () => importScripts('${other.url}'), () => indexedDB.open('a')];
Promise.allSettled(tried.map(async (attempt) => attempt()))
  .then((all) => console.log(origin, typeof parent, ...all.map(({ status }) => status)));`);
  await expect(log).toHaveText('null undefined rejected rejected rejected');
  expect(requests).toBe(0);
  complaints.length = 0;
});

test('a flood of logs is capped, and the game goes on', async ({ page }) => {
  const { run, log, fault } = await openWorkshop(page);
  await run(`let step = 0;
function update() { step++; for (let i = 0; i < 50000; i++) console.log('step', step), beep(440); }
function draw() {}`);
  await expect(log).toContainText(/step \d\d/);
  await expect(log).toContainText('more at the same moment');
  expect((await log.textContent()).split('\n').length).toBeLessThanOrEqual(100);
  await expect(fault).toHaveText('');
});

test('a long pause is not taken for a loop', async ({ page }) => {
  await page.clock.install();
  const { run, press, view, log, fault } = await openWorkshop(page);
  await run('let n = 0;\nfunction update() { console.log(++n); }\nfunction draw() {}');
  await expect(view).toHaveAttribute('data-game', 'running');
  await press('Pause');
  await page.clock.fastForward('10:00');
  const count = async () => Number((await log.textContent()).split('\n').at(-1));
  const before = await count();
  await press('Step');
  await press('Step');
  await expect.poll(count).toBe(before + 2);
  await expect(fault).toHaveText('');
});

test('silence counts only while the tab is visible', async ({ page }) => {
  await page.clock.install();
  const { run, log, fault } = await openWorkshop(page);
  const hide = (value) => Object.defineProperty(document, 'hidden', { value, configurable: true });
  await page.evaluate(hide, true);
  await run('function update() { console.log("busy"); for (;;); }\nfunction draw() {}');
  await expect(log).toHaveText('busy');
  await page.clock.runFor(5000);
  await expect(fault).toHaveText('');
  await page.evaluate(hide, false);
  await expect(fault).toContainText('never ends');
});

test('a game that gets round the cap on logs is stopped', async ({ page }) => {
  const { run, fault } = await openWorkshop(page);
  await run(`${IDLE}const { postMessage: post } = MessagePort.prototype;
MessagePort.prototype.postMessage = function () {
  for (let i = 0; i < 5000; i++) post.call(this, { type: 'log', text: 'more' });
};`);
  await expect(fault).toContainText('flooded the page');
});

test('keys reach the game only while it has the focus, and Tab leaves it', async ({ page }) => {
  const { run, log, stage } = await openWorkshop(page);
  await run(watching('[...keys]'));
  await expect(log).toHaveText('[]');
  await expect(stage).toBeFocused();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('Space');
  await expect(log).toHaveText('[] ["Space"] []');
  await page.keyboard.down('ArrowDown');
  await expect(log).toContainText('["ArrowDown"]');
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await page.keyboard.press('Tab');
  await expect(stage).not.toBeFocused();
  await expect(log).toHaveText('[] ["Space"] [] ["ArrowDown"] []');
  await page.keyboard.press('a');
  await stage.focus();
  await page.keyboard.press('b');
  await expect(log).toHaveText('[] ["Space"] [] ["ArrowDown"] [] ["KeyB"] []');
});

test('a drag is in the game’s own pixels, and goes on outside it', async ({ page }) => {
  const { run, log, picture } = await openWorkshop(page);
  await run(
    `canvas.width = 10; canvas.height = 20;\n${watching('[Math.round(pointer.x), pointer.down]')}`,
  );
  await expect(log).toBeVisible();
  await expect
    .poll(() => picture.evaluate((it) => it.clientHeight / it.clientWidth))
    .toBeCloseTo(2, 1);
  const { x, y, width } = await picture.boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 50);
  await page.mouse.down();
  await expect(log).toContainText('[3,true]');
  await page.mouse.move(x - 0.2 * width, 1);
  await page.mouse.up();
  await expect(log).toContainText('[-2,false]');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test('two fingers are seen, and the picture has the screen’s pixels', async ({ page }) => {
    const { run, log, picture } = await openWorkshop(page);
    await run(`canvas.width = canvas.height = 2;
${watching('pointers.map(({ x }) => Math.floor(x))')}
function draw(ctx) { ctx.setTransform(1, 0, 0, 1, 1, 0); ctx.fillStyle = '#00f'; ctx.fillRect(0, 0, 1, 2); }`);
    await expect.poll(() => colourAt(picture, 0.504, 0.5)).toBe('0,0,255');
    expect(await colourAt(picture, 0.496, 0.5)).toBe('251,248,242');
    const { x, y, width } = await picture.boundingBox();
    const touch = await fingers(page);
    const [left, right] = [0.25, 0.75].map((share, id) => ({
      x: x + share * width,
      y: y + 40,
      id,
    }));
    await touch('touchStart', left, right);
    await expect(log).toContainText('[0,1]');
    await touch('touchEnd', left);
    await expect(log).toContainText('[1]');
  });
});

test('Show physics outlines the game’s world while paused, and not its preview', async ({
  page,
}) => {
  const { run, press, view, picture } = await openWorkshop(page);
  await run(`canvas.width = canvas.height = 100;
const wall = (x) => ({ a: { x, y: 0 }, b: { x, y: 100 } });
const table = new World({ version: 1, segments: [wall(25)] });
function update(dt) {
  table.step(dt);
  const future = table.clone();
  future.add('segments', wall(75));
  future.step(dt);
}
function draw(ctx) { ctx.fillRect(0, 0, 100, 100); }`);
  await expect(view).toHaveAttribute('data-game', 'running');
  await press('Pause');
  await press('Show physics');
  await expect.poll(() => colourAt(picture, 0.25, 0.5)).not.toBe('0,0,0');
  expect(await colourAt(picture, 0.75, 0.5)).toBe('0,0,0');
  await press('Show physics');
  await expect.poll(() => colourAt(picture, 0.25, 0.5)).toBe('0,0,0');
});

test('a downloaded game plays from disk, and so does an edit to it', async ({
  page,
  context,
}, info) => {
  const code = String.raw`const odd = '</script><!-- $& \\ 🎱';
let colour = '#00f';
function update() { if (pressed.has('Space') && odd.length === 21) colour = '#0f0'; }
function draw(ctx) { ctx.fillStyle = colour; ctx.fillRect(0, 0, 640, 480); }`;
  const { run } = await openWorkshop(page);
  await run(code);
  const path = info.outputPath('game.html');
  writeFileSync(path, await savedBy(page, 'Download'));
  expect(readGameFile(readFileSync(path, 'utf8')).code).toBe(code);

  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  const picture = page.locator('iframe');
  await expect.poll(() => colourAt(picture, 0.5, 0.5)).toBe('0,0,255');
  expect(await picture.boundingBox()).toMatchObject({ width: 1200, height: 900 });
  await page.keyboard.press('Space');
  await expect.poll(() => colourAt(picture, 0.5, 0.5)).toBe('0,255,0');

  writeFileSync(path, readFileSync(path, 'utf8').replace(`'#00f'`, `'#f00'`));
  await page.reload();
  await expect.poll(() => colourAt(picture, 0.5, 0.5)).toBe('255,0,0');
});
