// The script of every page: the theme switch, linked terms, cases, and links to figures.
import { splitFragment } from '../../kit/share/anchor.ts';
import { whenLive } from '../figure/figures-on-page.ts';
import { watchProgress } from '../progress/marks.ts';
import { watchDialogs } from './dialogs.ts';
import { watchForMissingParts } from './missing-parts.ts';
import { prefersCalm } from './reduced-motion.ts';
import { watchTerms } from './terms.ts';
import { switchTheme } from './theme.ts';

function showCase(reference: string): void {
  const [id, name] = reference.split('#');
  const element = document.querySelector(`[data-figure="${id}"]`);
  if (!element) return;
  element.scrollIntoView({ block: 'nearest', behavior: prefersCalm() ? 'instant' : 'smooth' });
  void whenLive(element).then((figure) =>
    figure.send({ type: 'case', case: name, glide: !prefersCalm() }),
  );
}

function followLink(): void {
  const { anchor, state } = splitFragment(location.hash);
  if (state === null || !anchor.startsWith('fig-')) return;
  const element = document.getElementById(anchor);
  if (!element) return reportLostFigure();
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  void whenLive(element).then((figure) => figure.openPermalink(state));
}

function reportLostFigure(): void {
  const notice = Object.assign(document.createElement('p'), {
    className: 'notice',
    role: 'status',
    textContent: 'This link is damaged: it names a figure that isn’t on this page.',
  });
  document.querySelector('main')?.prepend(notice);
}

/** What the page fetches only when it is needed. */
interface Parts {
  exercise(element: HTMLElement): void;
  search(): void;
}

export function startPage(parts: Parts): void {
  if (document.documentElement.dataset.browser !== 'live') return;
  watchForMissingParts();
  watchDialogs();
  watchProgress();
  watchTerms();
  followLink();
  addEventListener('hashchange', followLink);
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
    if (copier)
      void import('../platform/clipboard.ts').then(({ copyListing }) => copyListing(copier));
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
