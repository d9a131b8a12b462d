<script lang="ts">
  import { untrack } from 'svelte';
  import { saveCsv, savePng, saveSvg } from '../../browser/figure/exporting.ts';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { embedSnippet, share } from '../../browser/figure/sharing.ts';
  import CopyField from '../ui/CopyField.svelte';
  import PermalinkDialog from '../ui/PermalinkDialog.svelte';
  import type { Published } from './source.ts';

  interface Props {
    live: LiveFigure;
    published: Published;
    /** The figure's element. */
    root: HTMLElement;
    close: () => void;
  }
  let { live, published, root, close }: Props = $props();
  const { id, home } = $derived(published);
  const shared = untrack(() => share(live, id, home));
  let recording = $state(false);

  function toggleFullScreen({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest('dialog')?.close();
    void (document.fullscreenElement === root
      ? document.exitFullscreen()
      : root.requestFullscreen());
  }

  async function record(): Promise<void> {
    recording = true;
    await saveCsv(live, id).finally(() => (recording = false));
  }
</script>

{#await shared then { link, fragment, warning }}
  <PermalinkDialog title="Share this figure" {link} {warning} {close}>
    <div class="row">
      {#if document.fullscreenEnabled}
        <button type="button" class="chip" onclick={toggleFullScreen}>
          {document.fullscreenElement === root ? 'Leave full screen' : 'Full screen'}
        </button>
      {/if}
      <button type="button" class="chip" onclick={() => savePng(live, id)}>Save PNG</button>
      <button type="button" class="chip" onclick={() => saveSvg(live, id)}>Save SVG</button>
      {#if live.run.player}
        <button type="button" class="chip" disabled={recording} onclick={record}>
          {recording ? 'Measuring…' : 'Save CSV'}
        </button>
      {/if}
    </div>
    <details>
      <summary>Embed it in your own page</summary>
      <CopyField label="Embed code" text={embedSnippet(live, id, fragment)} />
    </details>
  </PermalinkDialog>
{/await}
