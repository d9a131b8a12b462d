// The built site in Chromium: frame rates, drags, memory, weight and Lighthouse.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';
import { audits, DEBUG_PORT } from './pages/audits.js';
import { drags } from './pages/drags.js';
import { frameRates } from './pages/frame-rates.js';
import { serveSite } from './pages/host.js';
import { memory } from './pages/memory.js';
import { starters } from './pages/starters.js';
import { weights } from './pages/weights.js';

export async function benchPages(only) {
  if (!existsSync('dist/index.html')) throw new Error('Build the site first: npm run build');
  const server = await serveSite();
  const options = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, `--remote-debugging-port=${DEBUG_PORT}`],
  });
  console.log(`Chromium ${browser.version()}, headless, with no GPU`);
  try {
    for (const [name, measure] of Object.entries({
      frameRates,
      starters,
      drags,
      memory,
      weights,
      audits,
    })) {
      if (!only.length || only.includes(name))
        await measure(browser, `http://127.0.0.1:${server.address().port}`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
