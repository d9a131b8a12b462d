<script lang="ts">
  import { untrack } from 'svelte';
  import type { Send } from '../../kit/run/actions.ts';
  import type { Timeline } from '../../kit/run/report.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Slider from './Slider.svelte';

  let { timeline, send }: { timeline: Timeline; send: Send } = $props();
  const { playing, slow, step, first, last, clock } = $derived(timeline);
  // Set once, so that the timeline doesn't shift as the clock runs.
  const room = untrack(() => clock.length + 1);
</script>

<div class="transport">
  <IconButton
    icon={playing ? 'pause' : 'play'}
    label={playing ? 'Pause' : 'Play'}
    onclick={() => send({ type: 'togglePlay' })}
  />
  <IconButton icon="back" label="Back" onclick={() => send({ type: 'step', by: -1 })} />
  <IconButton icon="forward" label="Step" onclick={() => send({ type: 'step', by: 1 })} />
  <div class="timeline">
    <Slider
      aria-label="Timeline"
      aria-valuetext={playing ? 'playing' : clock}
      min={first}
      max={Math.max(last, first + 1)}
      value={step}
      slide={(step) => send({ type: 'seek', step })}
    />
  </div>
  <div class="clock" style:width="{room}ch" aria-hidden="true"><div>{clock}</div></div>
  <IconButton
    icon="slow"
    label="Slow motion"
    aria-pressed={slow}
    onclick={() => send({ type: 'toggleSlow' })}
  />
</div>
