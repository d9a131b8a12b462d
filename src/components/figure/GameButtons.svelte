<script lang="ts">
  import type { GameButton } from '../../kit/define/game.ts';

  let { buttons }: { buttons: readonly GameButton[] } = $props();
</script>

<div class="game-buttons">
  {#each buttons as { label, action, disabled, pressed }, index (index)}<button
      type="button"
      class="chip"
      data-do="press"
      value={action}
      {disabled}
      aria-pressed={pressed}
    >
      {label}
    </button>{/each}
</div>
