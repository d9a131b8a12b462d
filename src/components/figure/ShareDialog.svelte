<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveFigure } from '../../browser/live-figure.ts';
  import { share } from '../../browser/sharing.ts';

  let { live, close }: { live: LiveFigure; close: () => void } = $props();
  const shared = untrack(() => share(live));
</script>

{#await shared then { link, warning }}
  <dialog aria-label="Share" onclose={close} {@attach (dialog) => dialog.showModal()}>
    <input readonly aria-label="Link" value={link} />
    <p>{warning}</p>
  </dialog>
{/await}
