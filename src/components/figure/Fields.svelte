<script lang="ts">
  import type { Send } from '../../kit/run/actions.ts';
  import type { Field } from '../../kit/run/controls.ts';
  import { plainText } from '../../kit/text/markup.ts';
  import Markup from '../ui/Markup.svelte';
  import NumberField from '../ui/NumberField.svelte';

  let { fields, send }: { fields: readonly Field[]; send: Send } = $props();
</script>

<div class="fields">
  {#each fields as { name, label, role, value } (name)}
    <div class="field role-{role}">
      <span aria-hidden="true"><Markup text={label} /></span>
      {#if typeof value === 'number'}
        <NumberField
          label="{plainText(label)} value"
          {value}
          enter={(value) => send({ type: 'type', name, value })}
        />
      {:else}
        {#each ['x', 'y'] as const as part (part)}
          <NumberField
            label="{plainText(label)} {part}"
            value={value[part]}
            enter={(value) => send({ type: 'type', name, part, value })}
          />
        {/each}
      {/if}
    </div>
  {/each}
</div>
