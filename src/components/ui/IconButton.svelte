<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ICONS, type IconName } from './icons.ts';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
  }
  let { icon, label, ...rest }: Props = $props();
</script>

<button type="button" class="icon-button icon-{icon}" aria-label={label} title={label} {...rest}>
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[icon]} />
  </svg>
</button>
