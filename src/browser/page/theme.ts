import type { Theme } from '../../kit/draw/palette.ts';
import { writeStored } from '../platform/storage.ts';

// Figures ask in every frame, so the query is made once.
let dark: MediaQueryList | undefined;
const prefersDark = (): MediaQueryList => (dark ??= matchMedia('(prefers-color-scheme: dark)'));

export function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme;
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return prefersDark().matches ? 'dark' : 'light';
}

export function switchTheme(): void {
  const next = currentTheme() === 'dark' ? 'light' : 'dark';
  document.documentElement.dataset.theme = next;
  // Choosing what the system already has goes back to following the system.
  writeStored('theme', prefersDark().matches === (next === 'dark') ? null : next);
}

export function onThemeChange(listener: () => void, signal: AbortSignal): void {
  prefersDark().addEventListener('change', listener, { signal });
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  signal.addEventListener('abort', () => observer.disconnect());
}
