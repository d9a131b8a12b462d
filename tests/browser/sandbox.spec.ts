import { readFileSync } from 'node:fs';
import { expect, fingers, PHONE, runFrames, takeOverFrames, test } from '../support/browser.ts';
import { dropFiles, savedBy } from '../support/site.ts';

async function openTable(page, address = '/sandbox/') {
  await page.goto(address);
  const canvas = page.locator('[data-ready] canvas');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const at = async (x, y) => {
    const box = await canvas.boundingBox();
    // The room is 800 wide, in a view of 860 by 520.
    return [box.x + ((x + 30) * box.width) / 860, box.y + ((y + 20) * box.width) / 860];
  };
  async function drag(from, to = from) {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)), { steps: 3 });
    await page.mouse.up();
  }
  await expect(canvas).toBeVisible();
  const scene = async () => JSON.parse(await savedBy(page, 'Save'));
  const empty = () => page.getByLabel('Open a preset').selectOption('empty');
  return { press, at, drag, scene, empty, words: page.locator('[data-description]') };
}

test('build, type, undo, save, reopen, reload and share', async ({ page, browser }) => {
  const { press, drag, scene, empty, words } = await openTable(page);
  await empty();
  await page.getByLabel('Snap').check();
  for (const [tool, ...points] of [
    ['Ball', [103, 97]],
    ['Peg', [300, 300]],
    ['Band', [60, 200], [240, 260]],
    ['Rope', [400, 60], [500, 60]],
    ['Link', [500, 60], [500, 140]],
    ['Cloth', [600, 60], [660, 100]],
    ['Pin', [500, 140]],
    ['Throw', [100, 100], [140, 100]],
    ['Select', [300, 300], [340, 320]],
  ]) {
    await press(tool);
    await drag(...points);
  }
  await page.getByLabel('Radius', { exact: true }).fill('-1');
  await page.keyboard.press('Enter');
  await expect(page.getByText('pegs[0].radius must be at least 0')).toBeVisible();
  await page.getByLabel('Radius', { exact: true }).fill('12.5');
  await page.keyboard.press('Enter');
  await press('Erase');
  await drag([340, 320]);
  await expect(words).toContainText('1 ball, 1 band, 19 joints, 23 links');
  await press('Undo');
  const built = await scene();
  expect(built).toMatchObject({
    balls: [{ position: { x: 100, y: 100 }, velocity: { x: 160, y: 0 } }],
    pegs: [{ position: { x: 340, y: 320 }, radius: 12.5 }],
  });
  expect(built.joints[6]).toEqual({ position: { x: 500, y: 140 }, pinned: true });

  await empty();
  await page.locator('input[type=file]').setInputFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(built)),
  });
  await expect(words).toContainText('1 peg');
  await page.reload();
  await expect(words).toContainText('1 peg');
  expect(await scene()).toEqual(built);

  await press('Step');
  await press('Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await press('Close');
  const friend = await (await browser.newContext()).newPage();
  const theirs = await openTable(friend);
  await friend.getByLabel('Open a preset').selectOption('cradle');
  await friend.goto(link);
  await expect(friend.locator('.clock')).toHaveText('0.02 s');
  expect(await theirs.scene()).toEqual(await scene());
  await theirs.press('Ball');
  await friend.locator('canvas').click();
  await theirs.press('Back to mine');
  await friend.reload();
  await expect(theirs.words).toContainText('5 balls, 1 band,');
  await friend.context().close();
});

test('a refused file or link leaves the scene as it was, and says why', async ({ page }) => {
  const { words } = await openTable(page);
  await dropFiles(page, { 'good.json': readFileSync('examples/two-balls.json', 'utf8') });
  await expect(words).toContainText('holds 2 balls,');
  await dropFiles(page, { 'bad.json': '{"version": 1, "bals": []}' });
  await expect(
    page.getByText('bad.json wasn’t opened. bals is not a known field. Did you mean "balls"?'),
  ).toBeVisible();
  await page.goto('/sandbox/#scene/1/abcd/scene=eJz');
  await expect(page.getByText('This link is damaged')).toBeVisible();
  await expect(words).toContainText('holds 2 balls,');
});

test('a scene too large for a link is offered as a file', async ({ page }) => {
  const { press, words } = await openTable(page, '/sandbox/#preset=gas');
  await expect(words).toContainText('401 balls');
  await press('Share');
  await expect(page.getByRole('dialog')).toContainText('Send it as a file instead');
  expect(JSON.parse(await savedBy(page, 'Save as a file')).balls).toHaveLength(401);
});

test('it works by keyboard, plays with every overlay, rewinds, and gives its data', async ({
  page,
}) => {
  await takeOverFrames(page);
  const { press, empty, words } = await openTable(page);
  await empty();
  await press('Ball');
  await page.getByRole('application').focus();
  for (const key of ['ArrowUp', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'Delete'])
    await page.keyboard.press(key);
  await expect(words).toContainText('holds 1 ball, with a total energy of 130,000');
  for (const overlay of ['Velocities', 'Normals', 'Trails', 'Strain', 'Grid cells'])
    await page.getByLabel(overlay).check();
  await page.getByRole('application').press('Space');
  await runFrames(page, 90);
  await page.getByRole('slider', { name: 'Timeline' }).fill('30');
  await runFrames(page, 2);
  await expect(page.locator('.clock')).toHaveText('0.50 s');
  const rows = (await savedBy(page, 'Data as CSV')).split('\r\n');
  expect([rows[0].includes('"ball 0 vy"'), rows[31].split(',').slice(0, 3)]).toEqual([
    true,
    ['30', '0.5', '31250'],
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger places, and two zoom without placing', async ({ page }) => {
    const { press, empty, scene } = await openTable(page);
    await empty();
    await press('Peg');
    await page.locator('canvas').scrollIntoViewIfNeeded();
    const touch = await fingers(page);
    const y = (await page.locator('canvas').boundingBox()).y + 150;
    const tap = async () => {
      await touch('touchStart', { x: 240, y });
      await touch('touchEnd');
    };
    await tap();
    const spread = (half) => [
      { x: 180 - half, y, id: 0 },
      { x: 180 + half, y, id: 1 },
    ];
    await touch('touchStart', ...spread(30));
    for (const half of [40, 50, 60]) await touch('touchMove', ...spread(half));
    await touch('touchEnd');
    await tap();
    const [wide, zoomed, ...others] = (await scene()).pegs.map(({ position }) => position.x - 400);
    expect([wide, others]).toEqual([140, []]);
    expect(Math.abs(zoomed - 70)).toBeLessThan(25);
  });
});
