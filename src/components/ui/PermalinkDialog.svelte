<script lang="ts">
  import type { Snippet } from 'svelte';
  import { renderSVG } from 'uqr';
  import CopyField from './CopyField.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Null if there is no link worth offering. */
    link: string | null;
    warning: string;
    /** What the link opens, if not what is showing. */
    opens?: string;
    /** By default, past this a code is too fine to scan across a room. */
    longestScannable?: number;
    close: () => void;
    /** Goes above the link, to choose what it holds. */
    choices?: Snippet;
    children?: Snippet;
  }
  let {
    title,
    link,
    warning,
    opens = 'exactly this',
    longestScannable = 1500,
    close,
    choices,
    children,
  }: Props = $props();
  let enlarged = $state(false);
  let dialog: HTMLDialogElement;
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  closedby="any"
  onclose={close}
  {@attach (element) => element.showModal()}
>
  <div class="share">
    <header>
      <h2>{title}</h2>
      <IconButton icon="close" label="Close" onclick={() => dialog.close()} />
    </header>
    {@render choices?.()}
    {#if link}
      {#key link}<CopyField label="Link" text={link} atOnce />{/key}
      {#if link.length <= longestScannable}
        <button
          type="button"
          class="qr"
          aria-label="QR code of the link: fill the screen"
          aria-pressed={enlarged}
          onclick={() => (enlarged = !enlarged)}
        >
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- only squares -->
          {@html renderSVG(link, { border: 4 })}
        </button>
        <p>The link opens {opens}. Press the code to fill the screen with it.</p>
      {:else}
        <p>This link is too long for a QR code.</p>
      {/if}
    {/if}
    {#if warning}<p class="notice" role="status">{warning}</p>{/if}
    {@render children?.()}
  </div>
</dialog>
