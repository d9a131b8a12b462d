<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ICONS, type IconName } from '../icons.ts';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    /** Shown in its place while the button has the class `on`. */
    pressedIcon?: IconName;
    label: string;
  }
  let { icon, pressedIcon, label, ...rest }: Props = $props();
</script>

<button type="button" class="icon-button icon-{icon}" aria-label={label} title={label} {...rest}>
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[icon]} />{#if pressedIcon}<path d={ICONS[pressedIcon]} />{/if}
  </svg>
</button>
