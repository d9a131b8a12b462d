// The switch on a fix's page. It keeps no state: it shows what the figure's params say.
import type { Case } from '../../kit/define/figure.ts';
import type { Values } from '../../kit/define/params.ts';
import { sameValue } from '../../kit/define/values.ts';
import { splitFragment } from '../../kit/share/anchor.ts';
import { prefersCalm } from '../page/reduced-motion.ts';
import { whenLive } from './figures-on-page.ts';
import type { LiveFigure } from './live-figure.ts';

/** One side of the switch. */
export interface Side {
  readonly pose: Case<Values>;
  /** The values by which it differs from the other side. */
  readonly signs: Values;
}

const MOSTLY_SEEN = 0.6;

function show(figure: LiveFigure, { params, step }: Case<Values>): void {
  figure.send({ type: 'case', case: prefersCalm() ? { params, step } : { params, play: true } });
}

function playWhenSeen(figure: LiveFigure, element: Element): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ intersectionRatio }) => intersectionRatio >= MOSTLY_SEEN)) return;
      observer.disconnect();
      const linked = splitFragment(location.hash).state !== null;
      if (figure.run.player?.untouched && !linked && !prefersCalm()) show(figure, {});
    },
    { threshold: MOSTLY_SEEN },
  );
  observer.observe(element);
}

export function attachFixSwitch(group: Element, element: Element): void {
  const waking = whenLive(element);
  for (const button of group.querySelectorAll<HTMLElement>('[data-side]')) {
    const { pose, signs } = JSON.parse(button.dataset.side as string) as Side;
    button.addEventListener('click', () => void waking.then((figure) => show(figure, pose)));
    void waking.then((figure) =>
      figure.onStage(() => {
        const { params } = figure.run;
        const on = Object.keys(signs).every((name) => sameValue(signs[name], params[name]));
        button.setAttribute('aria-pressed', String(on));
      }),
    );
  }
  void waking.then((figure) => playWhenSeen(figure, element));
}
