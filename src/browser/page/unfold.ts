// A lesson opens with only its first screen laid out (see prose.css). This lays out the rest in
// short tasks, so that the scroll bar and links within the page soon go by true heights.
import { frameBudget, nextTask } from '../platform/clock.ts';

export async function unfoldLesson(): Promise<void> {
  const blocks = document.querySelectorAll<HTMLElement>('[data-folded] .prose > *');
  const unfold = (block: Element): boolean => block.toggleAttribute('data-unfolded', true);
  // A link that is followed meanwhile must land in the right place.
  addEventListener('click', () => blocks.forEach(unfold), { capture: true, once: true });
  let outOfTime = (): boolean => true;
  for (const block of blocks) {
    if (outOfTime()) {
      await nextTask();
      outOfTime = frameBudget(3);
    }
    unfold(block);
    // Asking for its size lays it out now, on this task's time.
    block.getBoundingClientRect();
  }
}
