// What every dialog does, in browsers that have neither `closedby` nor popovers.

function isBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement) || !target.matches('[closedby=any]')) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

export function watchDialogs(): void {
  // A drag that selects text may end outside, and mustn't close it.
  let pressedOutside = false;
  document.addEventListener('pointerdown', (event) => (pressedOutside = isBackdrop(event)));
  document.addEventListener('click', (event) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    const opens = target.closest<HTMLElement>('[data-dialog]')?.dataset.dialog;
    if (opens) document.querySelector<HTMLDialogElement>(`#${opens}`)?.showModal();
    if ((pressedOutside && isBackdrop(event)) || target.closest('.contents a, [data-close-dialog]'))
      target.closest('dialog')?.close();
  });
}
