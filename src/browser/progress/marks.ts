// Shows progress on cards and exercises, and notices when a lesson has been read to its end.
import { onProgress, recordRead } from './store.ts';

export function watchProgress(): void {
  const end = document.querySelector<HTMLElement>('[data-end-of]');
  if (end) {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      recordRead(end.dataset.endOf ?? '');
      observer.disconnect();
    });
    observer.observe(end);
  }
  onProgress(({ read, solved }) => {
    for (const element of document.querySelectorAll<HTMLElement>('[data-exercise]')) {
      element.classList.toggle('solved', Object.hasOwn(solved, element.dataset.exercise ?? ''));
    }
    for (const element of document.querySelectorAll<HTMLElement>('[data-progress-of]')) {
      const { progressOf: slug = '', exercises = '' } = element.dataset;
      const names = exercises.split(' ');
      const done = names.filter((name) => solved[`${slug}/${name}`]).length;
      element.textContent = [read[slug] && '✓ Read', done && `${done} of ${names.length} solved`]
        .filter(Boolean)
        .join(' · ');
    }
  });
}
