<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ICONS, type IconName } from './icons.ts';

  // Each is named, since one spread of attributes anywhere adds 3 KB of Svelte to every page.
  type Passed = 'onclick' | 'aria-pressed' | 'aria-expanded' | 'aria-haspopup' | 'aria-disabled';
  interface Props extends Pick<HTMLButtonAttributes, Passed> {
    icon: IconName;
    label: string;
  }
  let {
    icon,
    label,
    onclick,
    'aria-pressed': pressed,
    'aria-expanded': expanded,
    'aria-haspopup': haspopup,
    'aria-disabled': disabled,
  }: Props = $props();
</script>

<button
  type="button"
  class="icon-button icon-{icon}"
  aria-label={label}
  title={label}
  aria-pressed={pressed}
  aria-expanded={expanded}
  aria-haspopup={haspopup}
  aria-disabled={disabled}
  {onclick}
>
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[icon]} />
  </svg>
</button>
