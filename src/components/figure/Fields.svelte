<script lang="ts">
  import type { Field } from '../../kit/console.ts';
  import { plainText } from '../../kit/text.ts';
  import type { Vec2 } from '../../physics/vector.ts';
  import Markup from './Markup.svelte';
  import NumberField from './NumberField.svelte';

  let {
    fields,
    enter = () => {},
  }: { fields: readonly Field[]; enter?: (name: string, value: Vec2 | number) => void } = $props();
</script>

<div class="fields">
  {#each fields as { name, label, role, value } (name)}
    <div class="field role-{role}">
      <span aria-hidden="true"><Markup text={label} /></span>
      {#if typeof value === 'number'}
        <NumberField
          label="{plainText(label)} value"
          {value}
          enter={(typed) => enter(name, typed)}
        />
      {:else}
        <NumberField
          label="{plainText(label)} x"
          value={value.x}
          enter={(x) => enter(name, { ...value, x })}
        />
        <NumberField
          label="{plainText(label)} y"
          value={value.y}
          enter={(y) => enter(name, { ...value, y })}
        />
      {/if}
    </div>
  {/each}
</div>
