// The script of every page: the theme switch, linked terms, cases, and links to figures.
import { followPermalink, showCase } from '../figure/reaching.ts';
import { watchProgress } from '../progress/marks.ts';
import { copyListing } from './copy-listing.ts';
import { watchDialogs } from './dialogs.ts';
import { watchLanguage } from './language.ts';
import { watchForMissingParts } from './missing-parts.ts';
import { watchTerms } from './terms.ts';
import { switchTheme } from './theme.ts';

/** What the page fetches only when it is needed. */
interface Parts {
  exercise(element: HTMLElement): void;
  search(): void;
}

export function startPage(parts: Parts): void {
  if (document.documentElement.dataset.browser !== 'live') return;
  watchForMissingParts();
  watchDialogs();
  watchLanguage();
  watchProgress();
  watchTerms();
  followPermalink();
  addEventListener('hashchange', followPermalink);
  const caseAt = (target: EventTarget | null): string | undefined =>
    target instanceof Element
      ? target.closest<HTMLElement>('[data-case]')?.dataset.case
      : undefined;
  document.addEventListener('click', ({ target }) => {
    const reference = caseAt(target);
    if (reference) showCase(reference);
    if (!(target instanceof Element)) return;
    if (target.closest('[data-switch-theme]')) switchTheme();
    const exercise = target.closest('[data-open]')?.closest<HTMLElement>('[data-exercise]');
    if (exercise) parts.exercise(exercise);
    if (target.closest('[data-search]')) parts.search();
    const copier = target.closest<HTMLElement>('[data-copy]');
    if (copier) void copyListing(copier);
  });
  // A phrase has to wrap like text, which a real button can't.
  document.addEventListener('keydown', (event) => {
    const typing = (event.target as Element).closest('input, textarea, [contenteditable]');
    if ((event.key === '/' && !typing) || (event.key === 'k' && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      parts.search();
    }
    const reference = caseAt(event.target);
    if (!reference || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    showCase(reference);
  });
}
