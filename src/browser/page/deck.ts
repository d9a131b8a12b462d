// Moves through slides. Going on reveals a slide's answer first, and then leaves it.
import { whenLive } from '../figure/figures-on-page.ts';

/** What clickers send. These work wherever the focus is. */
const CLICKER: Readonly<Record<string, 1 | -1 | undefined>> = { PageDown: 1, PageUp: -1 };
const KEYS: typeof CLICKER = { ArrowRight: 1, ArrowDown: 1, ' ': 1, ArrowLeft: -1, ArrowUp: -1 };

export function startDeck(): void {
  const slides = [...document.querySelectorAll<HTMLElement>('.slide')];
  const button = (name: string): HTMLElement =>
    document.querySelector(`[data-deck="${name}"]`) as HTMLElement;
  let current = 0;
  /** What was last pressed by a pointer has the focus, but wasn't chosen to take the arrows. */
  let reachedByKeyboard = true;

  const concealing = (): boolean =>
    !!slides[current].querySelector('.slide-answer') &&
    !slides[current].classList.contains('revealed');

  function reveal(shown: boolean): void {
    const slide = slides[current];
    slide.classList.toggle('revealed', shown);
    button('on').textContent = concealing() ? 'Reveal' : 'Next';
    const figure = slide.querySelector('figure');
    if (figure)
      void whenLive(figure).then((live) => live.send({ type: 'conceal', concealed: !shown }));
  }

  function show(index: number): void {
    current = Math.max(0, Math.min(slides.length - 1, index));
    // A hidden figure that is still full screen leaves the whole page dead to the mouse.
    if (document.fullscreenElement?.closest('.slide')) void document.exitFullscreen();
    slides.forEach((slide, other) => (slide.hidden = other !== current));
    (document.querySelector('[data-deck-count]') as HTMLElement).textContent =
      `${current + 1} / ${slides.length}`;
    reveal(slides[current].classList.contains('revealed'));
    if (!document.activeElement?.closest('.deck-bar'))
      slides[current].focus({ preventScroll: true });
    try {
      history.replaceState(null, '', `#slide-${current + 1}`);
    } catch {
      // Safari limits how often the address may change, and a held key can reach that limit.
    }
  }

  function move(way: 1 | -1): void {
    if (way === 1 && concealing()) reveal(true);
    else if (way === -1 && slides[current].classList.contains('revealed')) reveal(false);
    else show(current + way);
  }

  const followAddress = (): void =>
    show(Number(/^#slide-(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());

  document.addEventListener(
    'keydown',
    (event) => {
      const target = event.target as HTMLElement;
      if (event.altKey || event.ctrlKey || event.metaKey || target.closest('dialog')) return;
      if (event.key === 'Escape') return slides[current].focus();
      reachedByKeyboard ||= event.key === 'Tab';
      const takesArrows =
        target.matches('input[type=number], [role=application]') ||
        (reachedByKeyboard && target.matches('[data-handle], input[type=range]'));
      const takesSpace = event.key === ' ' && target.matches('button, a, input');
      const way = CLICKER[event.key] ?? (takesArrows || takesSpace ? undefined : KEYS[event.key]);
      if (!way) return;
      // Caught on the way down, so that a focused slider doesn't also take a clicker's key.
      event.preventDefault();
      event.stopPropagation();
      move(way);
    },
    { capture: true },
  );
  document.addEventListener('pointerdown', () => (reachedByKeyboard = false));
  button('on').addEventListener('click', () => move(1));
  button('back').addEventListener('click', () => move(-1));
  button('screen').addEventListener('click', toggleFullScreen);
  button('screen').hidden = !document.fullscreenEnabled;
  addEventListener('hashchange', followAddress);
  followAddress();
}
