<script lang="ts">
  import { untrack } from 'svelte';
  import { savePng, saveSvg } from '../../browser/figure/exporting.ts';
  import { shareScene } from '../../browser/sandbox/sharing.ts';
  import { LONGEST_SAFE_PERMALINK } from '../../kit/share/permalink.ts';
  import { num } from '../../kit/text/format.ts';
  import { fileNameOf } from '../../sandbox/keeping/scene-file.ts';
  import CopyField from '../ui/CopyField.svelte';
  import PermalinkDialog from '../ui/PermalinkDialog.svelte';
  import type { Session } from './session.svelte.ts';

  let { session, close }: { session: Session; close: () => void } = $props();
  const { start, moment } = untrack(() => ({
    start: { scene: session.report.setup.scene, step: 0 },
    moment: session.underWay ? session.moment() : null,
  }));
  const shared = Promise.all(
    [start, moment ?? start].map(({ scene, step }) => shareScene(scene, step)),
  );
  let atMoment = $state(false);

  function savePicture(save: typeof savePng): void {
    session.send({ type: 'deselect' });
    if (session.live) save(session.live, fileNameOf(session.report.setup));
  }
</script>

{#await shared then both}
  {const { link, embed } = $derived(both[Number(atMoment)])}
  {const fits = $derived(link.length < LONGEST_SAFE_PERMALINK)}
  <PermalinkDialog
    title="Share this scene"
    link={fits ? link : null}
    {close}
    opens={atMoment ? 'this moment' : 'this scene at its start'}
    warning={fits
      ? ''
      : `This scene’s link would be ${num(link.length)} characters long, and chat and school systems cut links over 2,000. Send it as a file instead.`}
  >
    {#snippet choices()}{#if moment}
        <label class="switch">
          <input type="checkbox" bind:checked={atMoment} />Open at this moment, not at the start
        </label>
      {/if}{/snippet}
    <div class="row">
      <button
        type="button"
        class={['chip', !fits && 'primary']}
        onclick={() => session.saveFile(atMoment ? session.present() : start.scene)}
      >
        Save as a file
      </button>
      <button type="button" class="chip" onclick={() => savePicture(savePng)}>Save PNG</button>
      <button type="button" class="chip" onclick={() => savePicture(saveSvg)}>Save SVG</button>
    </div>
    <details>
      <summary>Embed it in your own page</summary>
      {#key embed}<CopyField label="Embed code" text={embed} />{/key}
    </details>
  </PermalinkDialog>
{/await}
