<script lang="ts">
  import type { Timeline } from '../../kit/console.ts';
  import type { Player } from '../../kit/player.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    timeline: Timeline;
    togglePlay: () => void;
    drive: (change: (player: Player) => void) => void;
  }
  let { timeline, togglePlay, drive }: Props = $props();
  const { playing, slow, step, first, last, clock } = $derived(timeline);
</script>

<div class="transport">
  <IconButton
    icon={playing ? 'pause' : 'play'}
    label={playing ? 'Pause' : 'Play'}
    onclick={togglePlay}
  />
  <IconButton icon="back" label="Back" onclick={() => drive((player) => player.stepBy(-1))} />
  <IconButton icon="forward" label="Step" onclick={() => drive((player) => player.stepBy(1))} />
  <input
    type="range"
    aria-label="Timeline"
    aria-valuetext={playing ? 'playing' : clock}
    min={first}
    max={Math.max(last, first + 1)}
    value={step}
    style:--filled={(step - first) / Math.max(1, last - first)}
    oninput={({ currentTarget: { valueAsNumber } }) =>
      drive((player) => player.seek(valueAsNumber))}
  />
  <span class="clock" aria-hidden="true">{clock}</span>
  <IconButton
    icon="slow"
    label="Slow motion"
    aria-pressed={slow}
    onclick={() => drive((player) => (player.slow = !slow))}
  />
</div>
