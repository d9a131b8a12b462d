<script lang="ts">
  import { untrack } from 'svelte';
  import { saveCsv, savePng, saveSvg } from '../../browser/figure/exporting.ts';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { embedSnippet, share } from '../../browser/figure/sharing.ts';
  import CopyField from './CopyField.svelte';
  import PermalinkDialog from './PermalinkDialog.svelte';

  let { live, close }: { live: LiveFigure; close: () => void } = $props();
  const shared = untrack(() => share(live));
  let recording = $state(false);

  function toggleFullScreen({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest('dialog')?.close();
    void (document.fullscreenElement === live.root
      ? document.exitFullscreen()
      : live.root.requestFullscreen());
  }

  async function record(): Promise<void> {
    recording = true;
    await saveCsv(live).finally(() => (recording = false));
  }
</script>

{#await shared then { link, fragment, warning }}
  <PermalinkDialog title="Share this figure" {link} {warning} {close}>
    <div class="row">
      {#if document.fullscreenEnabled}
        <button type="button" class="chip" onclick={toggleFullScreen}>
          {document.fullscreenElement === live.root ? 'Leave full screen' : 'Full screen'}
        </button>
      {/if}
      <button type="button" class="chip" onclick={() => savePng(live)}>Save PNG</button>
      <button type="button" class="chip" onclick={() => saveSvg(live)}>Save SVG</button>
      {#if live.run.player}
        <button type="button" class="chip" disabled={recording} onclick={record}>
          {recording ? 'Measuring…' : 'Save CSV'}
        </button>
      {/if}
    </div>
    <details>
      <summary>Embed it in your own page</summary>
      <CopyField label="Embed code" text={embedSnippet(live, fragment)} />
    </details>
  </PermalinkDialog>
{/await}
