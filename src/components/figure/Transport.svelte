<script lang="ts">
  import type { Timeline } from '../../kit/run/controls.ts';
  import IconButton from './IconButton.svelte';

  let { timeline }: { timeline: Timeline } = $props();
  const { step, first, last, clock } = $derived(timeline);
</script>

<div class="transport">
  <IconButton icon="play" pressedIcon="pause" label="Play" data-do="play" />
  <IconButton icon="back" label="Back" data-do="back" />
  <IconButton icon="forward" label="Step" data-do="step" />
  <div class="timeline">
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext={clock}
      min={first}
      max={Math.max(last, first + 1)}
      value={step}
      autocomplete="off"
      style:--filled={(step - first) / Math.max(1, last - first)}
    />
  </div>
  <div class="clock" style:width="{clock.length + 1}ch" aria-hidden="true"><div>{clock}</div></div>
  <IconButton icon="slow" label="Slow motion" aria-pressed="false" data-do="slow" />
</div>
