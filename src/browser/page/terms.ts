// Pointing at or focusing anything with `data-term` lights that term across the page.

let lit: readonly string[] = [];
const listeners = new Set<() => void>();

export function litTerms(): readonly string[] {
  return lit;
}

export function onTermsChange(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

function light(target: EventTarget | null): void {
  const source = target instanceof Element ? target.closest<HTMLElement>('[data-term]') : null;
  const terms = source?.dataset.term?.split(' ') ?? [];
  if (terms.join() === lit.join()) return;
  lit = terms;
  for (const element of document.querySelectorAll<HTMLElement>('[data-term]')) {
    element.classList.toggle('lit', lit.includes(element.dataset.term ?? ''));
  }
  for (const listener of listeners) listener();
}

/** A formula is one tab stop, and lights all of its terms. */
function lightFocused(target: EventTarget | null): void {
  if (target instanceof HTMLElement && target.matches(':focus-visible')) light(target);
}

export function watchTerms(): void {
  document.addEventListener('pointerover', ({ target }) => {
    light(
      target instanceof Element && target.closest('[data-term]')?.matches('.formula')
        ? null
        : target,
    );
  });
  document.documentElement.addEventListener('pointerleave', ({ pointerType }) => {
    // A finger leaves as soon as it lifts, and would hide what it lit.
    if (pointerType !== 'touch') light(null);
  });
  document.addEventListener('focusin', ({ target }) => lightFocused(target));
  document.addEventListener('focusout', ({ target }) => {
    if (target instanceof Element && !target.matches(':hover')) light(null);
  });
}
