<script lang="ts">
  import { untrack } from 'svelte';
  import { saveCsv, savePng, saveSvg } from '../../browser/figure/exporting.ts';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { embedSnippet, share } from '../../browser/figure/sharing.ts';
  import { LONGEST_SAFE_PERMALINK } from '../../kit/share/permalink.ts';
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
  let chosen = $state<'moment' | 'settings'>();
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

{#await shared then { moment, settings, tooLongToReplay }}
  {const long = $derived(!!moment && moment.link.length >= LONGEST_SAFE_PERMALINK)}
  {const kind = $derived(chosen ?? (moment && !long ? 'moment' : 'settings'))}
  {const { link, fragment } = $derived((kind === 'moment' && moment) || settings)}
  <PermalinkDialog
    title="Share this figure"
    {link}
    {close}
    warning={tooLongToReplay
      ? 'This run is too long to replay, so the link opens at its start, with your settings.'
      : long && kind === 'moment'
        ? 'This link replays every move you made, and is long enough for some chat and school systems to cut it. Settings only gives a short one.'
        : ''}
  >
    {#snippet choices()}
      {#if moment}
        <div class="options" role="group" aria-label="What to share">
          <button
            type="button"
            aria-pressed={kind === 'moment'}
            onclick={() => (chosen = 'moment')}
          >
            This moment
          </button>
          <button
            type="button"
            aria-pressed={kind === 'settings'}
            onclick={() => (chosen = 'settings')}
          >
            Settings only
          </button>
        </div>
      {/if}
    {/snippet}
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
