<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ICONS, type IconName } from '../icons.ts';

  let { icon, label, ...rest }: { icon: IconName; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class="icon-button icon-{icon}" aria-label={label} title={label} {...rest}>
  <svg viewBox="0 0 20 20" aria-hidden="true"><path d={ICONS[icon]} /></svg>
</button>
