// Finds a Chromium for the tests and tools: from a setting, else PATH, else Playwright's own.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find(existsSync);
}

export function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return (
    process.env.CAROM_BROWSER ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    (existsSync(own) ? own : undefined)
  );
}

/** The tests run about twice as fast in Chromium's headless shell, which has no windows to set up. */
export function findHeadlessShell(): string | undefined {
  return process.env.CAROM_BROWSER ? undefined : onPath('chromium-headless-shell');
}

export function launchOptions(): { executablePath?: string; args: string[] } {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
