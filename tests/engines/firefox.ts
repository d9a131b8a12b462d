// Playwright drives only its own patched Firefox. Puppeteer speaks WebDriver BiDi to a stock one.
import assert from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { onPath } from '../../scripts/browser.ts';

export async function startFirefox(defaultViewport) {
  const executablePath = process.env.CAROM_FIREFOX ?? onPath('firefox-esr', 'firefox');
  assert(executablePath, 'These tests need Firefox: install it, or set CAROM_FIREFOX to its path.');
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    quit: () => browser.close(),
  };
}
