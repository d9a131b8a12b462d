<script lang="ts">
  import { onMount } from 'svelte';
  import { copyText } from '../../browser/platform/clipboard.ts';

  let { label, text, atOnce = false }: { label: string; text: string; atOnce?: boolean } = $props();
  let copied = $state(false);
  /** Null once it is closed, which may be before the clipboard answers. */
  let field: HTMLInputElement | null = null;

  async function copy(): Promise<void> {
    copied = await copyText(text);
    if (!copied) field?.select();
  }
  onMount(() => {
    // In someone else's frame the clipboard may be forbidden, so there it waits to be asked.
    if (atOnce && window === top) void copy();
  });
</script>

<div class="row">
  <input
    bind:this={field}
    type="text"
    readonly
    aria-label={label}
    value={text}
    onfocus={() => field?.select()}
  />
  <button type="button" class="chip" aria-live="polite" onclick={copy}>
    {copied ? 'Copied' : 'Copy'}
  </button>
</div>
