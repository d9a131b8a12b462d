<!-- What must be in view together with the picture. A game's settings go further down. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Send } from '../../kit/run/actions.ts';
  import type { Report } from '../../kit/run/report.ts';
  import Controls from './Controls.svelte';
  import GameButtons from './GameButtons.svelte';
  import Readouts from './Readouts.svelte';
  import Transport from './Transport.svelte';

  let { report, send, children }: { report: Report; send: Send; children: Snippet } = $props();
  const { game, timeline, readouts, controls, presets } = $derived(report);
  const settable = $derived(!game && controls.length + presets.length > 0);
</script>

<div class="bar-room">
  <div class={['control-bar', { moving: !!timeline, bare: !timeline && !settable }]}>
    {#if readouts.length}<Readouts items={readouts} />{/if}
    {#if game}<GameButtons buttons={game.buttons} {send} />{/if}
    {#if settable}<Controls {report} {send} />{/if}
    {#if timeline}<Transport {timeline} {send} />{/if}
    <div class="tools">{@render children()}</div>
  </div>
</div>
