import { mount, unmount } from 'svelte';
import SearchDialog from './SearchDialog.svelte';

export function showSearch(): void {
  if (document.querySelector('dialog[open]')) return;
  const dialog = mount(SearchDialog, {
    target: document.body,
    props: { close: (): void => void unmount(dialog) },
  });
}
