<script lang="ts">
  import type { GameButton } from '../../kit/define/game.ts';
  import type { Send } from '../../kit/run/actions.ts';

  let { buttons, send }: { buttons: readonly GameButton[]; send: Send } = $props();
</script>

<div class="game-buttons">
  {#each buttons as { label, action, disabled, pressed }, index (index)}<button
      type="button"
      class="chip"
      {disabled}
      aria-pressed={pressed}
      onclick={() => send({ type: 'press', action })}
    >
      {label}
    </button>{/each}
</div>
