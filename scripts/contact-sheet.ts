// Pictures of a page and its figures, wide and narrow, light and dark, to look over.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { launchOptions } from './browser.ts';
import { shootExercises } from './exercise-shots.ts';

const USAGE = `Usage: npm run sheet -- <lesson slug or /path/>... [options]   (with the site running)
  --only a,b    only these figures
  --drag        catch each figure's last handle mid-drag
  --play N      step each simulation N times first
  --all         all four of wide and narrow, light and dark (by default, wide light and narrow dark)
  --swap        wide dark and narrow light
  --page        the whole page, in columns, in place of its figures
  --exercises   the exercises, opened and answered wrongly, in place of the figures
  --site URL    where the site is (http://localhost:4321)
  --out DIR     where the pictures go (.scratch/sheets)`;

const { values: options, positionals: targets } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    drag: { type: 'boolean' },
    play: { type: 'string' },
    all: { type: 'boolean' },
    swap: { type: 'boolean' },
    page: { type: 'boolean' },
    exercises: { type: 'boolean' },
    site: { type: 'string', default: 'http://localhost:4321' },
    out: { type: 'string', default: '.scratch/sheets' },
  },
});

type Variant = readonly [width: number, scheme: 'light' | 'dark'];
const USUAL: Variant[] = [
  [1280, 'light'],
  [375, 'dark'],
];
const SWAPPED: Variant[] = [
  [1280, 'dark'],
  [375, 'light'],
];
const variants = options.all ? [...USUAL, ...SWAPPED] : options.swap ? SWAPPED : USUAL;

const image = (png: Buffer): string => `data:image/png;base64,${png.toString('base64')}`;

async function pose(page: Page, figure: Locator): Promise<void> {
  if (options.play) {
    await figure.evaluate((element, steps) => {
      const button = element.querySelector<HTMLElement>('[aria-label=Step]');
      for (let step = 0; step < steps; step++) button?.click();
    }, Number(options.play));
  }
  const handle = figure.locator('[data-handle]').last();
  if (!options.drag || (await handle.count()) === 0) return;
  await handle.hover({ force: true });
  const box = await handle.boundingBox();
  await page.mouse.down();
  if (box)
    await page.mouse.move(box.x + box.width / 2 + 70, box.y + box.height / 2 - 45, { steps: 3 });
}

async function shoot(
  browser: Browser,
  path: string,
  [width, colorScheme]: Variant,
): Promise<string[]> {
  const page = await browser.newPage({
    viewport: { width, height: 900 },
    colorScheme,
    reducedMotion: 'reduce',
  });
  // The development server would reload the page whenever a file is saved.
  await page.routeWebSocket(/.*/, () => {});
  page.on('pageerror', (error) => console.error(`${path}: ${error.stack}`));
  page.on(
    'console',
    (message) =>
      ['error', 'warning'].includes(message.type()) && console.error(`${path}: ${message.text()}`),
  );
  const response = await page.goto(options.site + path);
  if ((response?.status() ?? 500) >= 500)
    throw new Error(`${path} failed to render: see the server's output`);
  const exercises = options.exercises ? await shootExercises(page, options.only?.split(',')) : [];
  const shots = exercises.map((png) => `<img src="${image(png)}">`);
  for (const figure of options.exercises ? [] : await page.locator('[data-figure]:visible').all()) {
    const id = (await figure.getAttribute('data-figure')) ?? '';
    if (options.only && !options.only.split(',').includes(id.split('/')[1])) continue;
    await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await page.locator(`[data-figure="${id}"][data-ready]`).first().waitFor({ timeout: 20_000 });
    if (options.page) continue;
    await pose(page, figure);
    shots.push(`<img src="${image(await figure.screenshot({ animations: 'disabled' }))}">`);
    if (options.drag) await page.mouse.up();
  }
  if (options.page) {
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    const whole = image(await page.screenshot({ fullPage: true, animations: 'disabled' }));
    const shown = path.startsWith('/lessons/') ? Math.min(width, 860) : width;
    for (let top = 0; top < height; top += 1700) {
      shots.push(
        `<div style="flex:none;width:${shown}px;height:${Math.min(1700, height)}px;background:url(${whole}) center -${top}px no-repeat"></div>`,
      );
    }
  }
  await page.close();
  return shots;
}

function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Each sheet is a list of rows, and each row a list of pictures. */
function arrange(shots: string[][]): string[][][] {
  if (options.page)
    return shots.flatMap((columns, index) =>
      inGroups(columns, variants[index][0] > 400 ? 2 : 5).map((row) => [row]),
    );
  const rows = shots[0].flatMap((_, figure) =>
    inGroups(
      shots.map((variant) => variant[figure]),
      2,
    ),
  );
  return inGroups(rows, options.exercises ? 2 : options.all ? 4 : 3);
}

if (targets.length === 0) {
  console.error(USAGE);
  process.exit(1);
}
mkdirSync(options.out, { recursive: true });
const browser = await chromium.launch(launchOptions());
try {
  for (const target of targets) {
    const path = target.startsWith('/') ? target : `/lessons/${target}/`;
    const shots: string[][] = [];
    for (const variant of variants) shots.push(await shoot(browser, path, variant));
    const page = await browser.newPage();
    for (const [index, rows] of arrange(shots).entries()) {
      const html = rows.map(
        (row) =>
          `<div style="display:flex;gap:12px;align-items:start;padding:6px">${row.join('')}</div>`,
      );
      await page.setContent(
        `<body style="margin:0;width:max-content;background:#888">${html.join('')}</body>`,
      );
      const file = `${options.out}/${target.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'home'}-${options.page ? 'page-' : options.exercises ? 'exercises-' : ''}${index + 1}.png`;
      await page.locator('body').screenshot({ path: file });
      console.log(file);
    }
  }
} finally {
  await browser.close();
}
