// A figure opens as an SVG still, and its canvas then paints the same marks. Nothing should change.
import sharp from 'sharp';
import { expect, test, wake } from '../support/browser.ts';

/** Between them: dashes, fades, clips, plots, every font, and crowds of discs, strokes and quads. */
const FIGURES = [
  'distance-to-a-segment/valley',
  'reflection/split',
  'bridges/bridge',
  'constraints/cloth',
  'many-bodies/cell-size',
  'many-bodies/ten-thousand',
];
/** The painters smooth their edges differently, so pictures are compared in blocks this wide. */
const BLOCK = 10;

async function blocksOf(stage) {
  const picture = sharp(await stage.screenshot({ style: '.handles { display: none }' }));
  const { width } = await picture.metadata();
  return picture
    .removeAlpha()
    .resize(Math.round(width / BLOCK))
    .raw()
    .toBuffer();
}

test.use({ reducedMotion: 'reduce' });

for (const id of FIGURES) {
  test(`the canvas and the still of ${id} are the same picture`, async ({ page }) => {
    await page.goto(`/lessons/${id.split('/')[0]}/`);
    const stage = (await wake(page, id)).locator('.stage');
    const painted = await blocksOf(stage);
    await page.addStyleTag({
      content: '.stills { display: block !important } canvas { display: none }',
    });
    const still = await blocksOf(stage);
    const furthestFrom = (other) =>
      still.reduce((most, value, at) => Math.max(most, Math.abs(value - other(at))), 0);
    expect(
      furthestFrom((at) => still[at % 3]),
      'from a blank',
    ).toBeGreaterThan(100);
    expect(
      furthestFrom((at) => painted[at]),
      'from the canvas',
    ).toBeLessThan(20);
  });
}
