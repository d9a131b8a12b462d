import { defineConfig } from '@playwright/test';
import { findHeadlessShell, launchOptions } from './scripts/browser.ts';

// CAROM_TEST_SITE aims the tests at a site that is already running, in place of the built one.
const running = process.env.CAROM_TEST_SITE || undefined;
const options = launchOptions();
const PORT = 4399;

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  workers: running ? 1 : 2,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [['dot'], ['json', { outputFile: 'test-results/browser.json' }]],
  use: {
    baseURL: running ?? `http://127.0.0.1:${PORT}`,
    viewport: { width: 1280, height: 900 },
    launchOptions: { ...options, executablePath: findHeadlessShell() ?? options.executablePath },
  },
  webServer: running
    ? undefined
    : { command: `node lib/cli/main.js serve --port ${PORT}`, port: PORT },
});
