// Lets the prose, slides and exercises reach a figure, whether or not it has woken yet.
import type { LiveFigure } from './live-figure.ts';

interface Slot {
  readonly figure: Promise<LiveFigure>;
  readonly announce: (figure: LiveFigure) => void;
}

const slots = new WeakMap<Element, Slot>();

function slotOf(element: Element): Slot {
  let announce: Slot['announce'] = () => {};
  const slot = slots.get(element) ?? {
    figure: new Promise<LiveFigure>((resolve) => (announce = resolve)),
    announce,
  };
  slots.set(element, slot);
  return slot;
}

export function whenLive(element: Element): Promise<LiveFigure> {
  return slotOf(element).figure;
}

export function announceLive(element: Element, figure: LiveFigure): void {
  slotOf(element).announce(figure);
}
