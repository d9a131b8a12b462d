// npm test: the unit tests, then the browser tests against a fresh build, then one line of totals.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { findChromium, onPath } from './browser.ts';

function succeeds(command: string, env: Record<string, string> = {}): boolean {
  return (
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } })
      .status === 0
  );
}

function provideBrowser(): void {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && onPath('apt-get'))
    succeeds('apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  if (!findChromium()) succeeds('playwright install chromium');
  if (findChromium()) return;
  console.error(
    'The browser tests need Chromium or Chrome: install one, or set CAROM_BROWSER to its path.',
  );
  process.exit(1);
}

function report<T>(path: string): T | null {
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as T) : null;
}

provideBrowser();
rmSync('test-results', { recursive: true, force: true });
const unitRan = succeeds(
  'vitest run --reporter=dot --reporter=json --outputFile.json=test-results/unit.json',
  // A log has no use for a colour code round every dot.
  process.stdout.isTTY ? {} : { NO_COLOR: '1' },
);
// The second build is for the tests of a site in a subfolder.
const built =
  succeeds('npm run --silent build:library && node scripts/astro.mjs build --silent', {
    CAROM_BASE: '/',
    CAROM_OUT: 'dist',
  }) &&
  succeeds('node scripts/astro.mjs build --silent', {
    CAROM_BASE: '/site/',
    CAROM_OUT: 'test-results/host/site',
    CAROM_SITE: 'https://example.org',
    CAROM_REPOSITORY: 'https://example.org/source',
  });
const browserRan = built && succeeds('playwright test', { CAROM_TEST_SITE: '' });

const unit = report<{ numPassedTests: number; numFailedTests: number }>('test-results/unit.json');
const browser = report<{ stats: { expected: number; unexpected: number } }>(
  'test-results/browser.json',
)?.stats;
// A run that broke before any test failed still counts as a failure.
const failures = (ran: boolean, counted = 0): number => (ran ? counted : Math.max(1, counted));
const failed = failures(unitRan, unit?.numFailedTests) + failures(browserRan, browser?.unexpected);
console.log(`${(unit?.numPassedTests ?? 0) + (browser?.expected ?? 0)} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
