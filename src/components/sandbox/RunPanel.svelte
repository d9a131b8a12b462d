<!-- What can be seen of a run, and taken from it. -->
<script lang="ts">
  import { saveCsv } from '../../browser/figure/exporting.ts';
  import { fileNameOf } from '../../sandbox/keeping/scene-file.ts';
  import { leftOut } from '../../sandbox/view/measurements.ts';
  import { OVERLAYS, type Overlay } from '../../sandbox/view/overlays.ts';
  import type { Session } from './session.svelte.ts';

  let { session }: { session: Session } = $props();
  const { shown, setup } = $derived(session.report);
  let recording = $state(false);
  let shortfall = $state('');

  async function record(): Promise<void> {
    if (!session.live || recording) return;
    recording = true;
    shortfall = leftOut(session.table.bench);
    await saveCsv(session.live, fileNameOf(setup)).finally(() => (recording = false));
  }
</script>

<section aria-labelledby="run-panel">
  <h2 id="run-panel" class="eyebrow">The run</h2>
  <div class="overlays">
    {#each Object.entries(OVERLAYS) as [name, { label, role }] (name)}
      {const overlay = $derived(name as Overlay)}
      <label class="switch role-{role}">
        <input
          type="checkbox"
          checked={!!shown[overlay]}
          onchange={(event) =>
            session.send({ type: 'show', overlay, on: event.currentTarget.checked })}
        />{label}
      </label>
    {/each}
  </div>
  <p>
    Reset, Save, Share and every edit work on the scene as it starts. To carry on from where the run
    has got to, keep that moment as a new scene.
  </p>
  <div class="chips">
    <button
      type="button"
      class="chip"
      disabled={!session.underWay}
      onclick={() => session.keepMoment()}
    >
      Keep this moment
    </button>
    <button type="button" class="chip" onclick={record}>
      {recording ? 'Measuring…' : 'Data as CSV'}
    </button>
  </div>
  <p class="notice" role="status">{shortfall}</p>
</section>
