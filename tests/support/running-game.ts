// Runs code in the workshop, and looks at what it shows.
import sharp from 'sharp';

export const IDLE = 'function update() {}\nfunction draw() {}\n';

export async function openWorkshop(page, site = '') {
  await page.goto(`${site}/make/#starter=blank`);
  const view = page.locator('[data-game]');
  async function run(code) {
    await page.locator('.cm-content').focus();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
    await page.getByRole('button', { name: 'Run', exact: true }).first().click();
  }
  return {
    view,
    run,
    press: (name) => view.getByRole('button', { name, exact: true }).click(),
    stage: view.getByRole('application'),
    picture: view.locator('iframe'),
    fault: view.getByRole('alert'),
    log: view.getByRole('log'),
  };
}

/** The colour on the screen, as `r,g,b`, at these shares of an element's width and height. */
export async function colourAt(element, across, down) {
  const image = sharp(await element.screenshot()).removeAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const at = 3 * (Math.floor(down * info.height) * info.width + Math.floor(across * info.width));
  return data.subarray(at, at + 3).join();
}
