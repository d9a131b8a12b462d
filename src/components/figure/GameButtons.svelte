<script lang="ts">
  import type { GameButton } from '../../kit/define/game.ts';
  import type { Send } from '../../kit/run/actions.ts';

  interface Props {
    buttons: readonly GameButton[];
    send: Send;
    /** Takes a double click as one, for buttons that others replace when they are pressed. */
    once?: boolean;
  }
  let { buttons, send, once = false }: Props = $props();
</script>

<div class="game-buttons">
  {#each buttons as { label, action, disabled, pressed }, index (index)}<button
      type="button"
      class="chip"
      {disabled}
      aria-pressed={pressed}
      onclick={({ detail: clicks }) => (once && clicks > 1) || send({ type: 'press', action })}
    >
      {label}
    </button>{/each}
</div>
