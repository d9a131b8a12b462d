<!-- The buttons over a picture. browser/figure/dragging.ts listens to them. -->
<script lang="ts">
  import type { HandleButton } from '../../kit/run/report.ts';

  let { handles }: { handles: readonly HandleButton[] } = $props();
  const percent = (share: number): string => (100 * share).toFixed(3);
</script>

<div class="handles">
  {#each handles as { name, label, role, x, y, size, held } (name)}
    <!-- ARIA 1.3 allows aria-description on any role. -->
    <!-- svelte-ignore a11y_role_supports_aria_props_implicit -->
    <button
      type="button"
      class={['handle', `role-${role}`, { held }]}
      data-handle={name}
      aria-label={label}
      aria-description="Arrow keys move it."
      style:translate="calc({percent(x)}cqw - 50%) calc({percent(y)}cqh - 50%)"
      style:--size={size.toFixed(5)}
    ></button>
  {/each}
</div>
