// Says when a script fails to load. A browser may remember the failure, so only a reload is sure to cure it.

export function showMissingPart(): void {
  const template = document.querySelector<HTMLTemplateElement>('#missing-part');
  const notice =
    document.querySelector('.missing-part') ?? template?.content.firstElementChild?.cloneNode(true);
  if (!(notice instanceof HTMLElement)) return;
  notice.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.value === 'reload') location.reload();
    else notice.remove();
  };
  // Anywhere else, it would be behind these.
  const host = document.querySelector('dialog[open]') ?? document.fullscreenElement;
  (host && host !== document.documentElement ? host : document.body).append(notice);
}

/** The first event is for any `import()` in the site, and the second for an island's own scripts. */
export function watchForMissingParts(): void {
  addEventListener('vite:preloadError', showMissingPart);
  addEventListener('astro:hydration-error', showMissingPart);
}
