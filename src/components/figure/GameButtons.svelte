<script lang="ts">
  import type { GameButton } from '../../kit/game.ts';

  let {
    buttons,
    press,
    lead = false,
  }: { buttons: readonly GameButton[]; press: (action: string) => void; lead?: boolean } = $props();
</script>

<div class="game-buttons">
  {#each buttons as { label, action, disabled, pressed }, index (index)}
    <button
      type="button"
      class={['chip', lead && index === 0 && 'primary']}
      {disabled}
      aria-pressed={pressed}
      onclick={() => press(action)}
    >
      {label}
    </button>
  {/each}
</div>
