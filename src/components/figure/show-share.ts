import { mount, unmount } from 'svelte';
import type { LiveFigure } from '../../browser/figure/live-figure.ts';
import ShareDialog from './ShareDialog.svelte';

export function showShare(live: LiveFigure): void {
  const dialog = mount(ShareDialog, {
    target: live.root,
    props: { live, close: (): void => void unmount(dialog) },
  });
}
