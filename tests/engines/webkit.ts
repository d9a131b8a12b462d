// WebKitGTK, the engine of Safari and of every iPad, through WebDriver on a screen of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onPath } from '../../scripts/browser.ts';

export async function startWebKit({ width, height }) {
  assert(
    onPath('WebKitWebDriver') && onPath('xvfb-run'),
    'These tests need Linux with WebKitWebDriver and xvfb-run: apt install webkit2gtk-driver xvfb',
  );
  const port = await findFreePort('127.0.0.1');
  const url = `http://127.0.0.1:${port}`;
  // In a process group, so that the screen and the browser end with it.
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', `-screen 0 ${width}x${height + 100}x24`, 'WebKitWebDriver', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  server.unref();
  process.once('exit', () => process.kill(-server.pid));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  await waitForServer(url, 30_000);
  const driver = await new Builder().usingServer(url).forBrowser('MiniBrowser').build();
  await driver.manage().window().setRect({ width, height });
  await driver.manage().setTimeouts({ script: 120_000 });
  return {
    goto: (address) => driver.get(address),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    drag: (from, to) =>
      driver
        .actions()
        .move({ ...from, duration: 0 })
        .press()
        .move({ ...to, duration: 0 })
        .release()
        .perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    quit: () => driver.quit(),
  };
}
