// How a phrase in the prose, or the page's address, sets a figure to a state.
import { splitFragment } from '../../kit/share/anchor.ts';
import { prefersCalm } from '../page/reduced-motion.ts';
import { whenLive } from './figures-on-page.ts';
import type { LiveFigure } from './live-figure.ts';

export function showCase(reference: string): void {
  const [id, name] = reference.split('#');
  const element = document.querySelector(`[data-figure="${id}"]`);
  if (!element) return;
  const calm = prefersCalm();
  element.scrollIntoView({ block: 'nearest', behavior: calm ? 'instant' : 'smooth' });
  void whenLive(element).then((figure) => figure.send({ type: 'case', case: name, glide: !calm }));
}

function reportLostFigure(): void {
  const notice = document.createElement('p');
  notice.className = 'notice';
  notice.setAttribute('role', 'status');
  notice.textContent = 'This link is damaged: it names a figure that isn’t on this page.';
  document.querySelector('main')?.prepend(notice);
}

/** Once the reader has gone on to work of their own, a reload mustn't bring the link's back. */
function forgetWhenLeft(figure: LiveFigure, anchor: string, hash: string): void {
  figure.onStage(() => {
    if (figure.run.provenance === 'own' && location.hash === hash)
      history.replaceState(null, '', `#${anchor}`);
  });
}

export function followPermalink(): void {
  const { hash } = location;
  const { anchor, state } = splitFragment(hash);
  if (!anchor.startsWith('fig-') || hash === `#${anchor}`) return;
  const element = document.getElementById(anchor);
  if (!element) return reportLostFigure();
  const source = document.querySelector<HTMLAnchorElement>('.embed footer a');
  // Scrolling in a frame scrolls the page round it too.
  if (source) source.hash = hash;
  else element.scrollIntoView({ block: 'center', behavior: 'instant' });
  if (state === null) return;
  void whenLive(element).then(async (figure) => {
    await figure.openPermalink(state, !!source);
    if (!source && figure.run.provenance === 'link') forgetWhenLeft(figure, anchor, hash);
  });
}
