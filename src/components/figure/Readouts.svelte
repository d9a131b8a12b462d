<script lang="ts">
  import type { Readout } from '../../kit/define/figure.ts';
  import Markup from '../ui/Markup.svelte';

  let { items, kind = 'readouts' }: { items: readonly Readout[]; kind?: string } = $props();
</script>

<dl class={kind} data-count={items.length}>
  {#each items as { label, value, role, term }, index (index)}
    <div class="role-{role ?? 'ink'}" data-term={term}>
      <dt><Markup text={label} /></dt>
      <dd><Markup text={value} /></dd>
    </div>
  {/each}
</dl>
