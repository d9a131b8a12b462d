<script lang="ts">
  import { roundTo } from '../../kit/text/format.ts';
  import type { Vec2 } from '../../physics/math/vector.ts';
  import { FORMAT } from '../../physics/scene/format.ts';
  import { ITEM_NAMES } from '../../sandbox/picking.ts';
  import NumberField from '../ui/NumberField.svelte';
  import type { Session } from './session.svelte.ts';

  let { session }: { session: Session } = $props();
  const { selected } = $derived(session.report);
  const fields = $derived(selected?.fields as Record<string, number | boolean | Vec2 | undefined>);
  const words = (name: string): string =>
    name
      .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/^./, (letter) => letter.toUpperCase());
  const shown = (value: number): number => roundTo(value, Math.abs(value) < 1 ? 1e-9 : 1e-3);

  function set(name: string, value: unknown): void {
    if (selected) session.enter({ type: 'setItem', item: selected, changes: { [name]: value } });
  }
</script>

<section aria-labelledby="inspector">
  <h2 id="inspector" class="eyebrow">
    {selected ? `${ITEM_NAMES[selected.kind]} ${selected.index}` : 'Selection'}
  </h2>
  {#if selected}
    {#each Object.keys(FORMAT.items[selected.kind].fields) as name (name)}
      {const value = $derived(fields[name])}
      {#if typeof value === 'boolean'}
        <label class="switch">
          <input
            type="checkbox"
            checked={value}
            onchange={(event) => set(name, event.currentTarget.checked)}
          />{words(name)}
        </label>
      {:else if typeof value === 'object'}
        <div class="setting">
          <span>{words(name)}</span>
          <NumberField
            label="{words(name)} x"
            value={shown(value.x)}
            enter={(x) => set(name, { ...value, x })}
          />
          <NumberField
            label="{words(name)} y"
            value={shown(value.y)}
            enter={(y) => set(name, { ...value, y })}
          />
        </div>
      {:else if value !== undefined}
        <div class="setting">
          <span>{words(name)}</span><NumberField
            label={words(name)}
            value={shown(value)}
            enter={(typed) => set(name, typed)}
          />
        </div>
      {/if}
    {/each}
    {#if selected.kind === 'links'}
      <label class="switch">
        <input
          type="checkbox"
          checked={'breakingStrain' in fields}
          onchange={(event) => set('breakingStrain', event.currentTarget.checked ? 0.2 : undefined)}
        />Can break
      </label>
    {/if}
    <button type="button" class="chip" onclick={() => session.send({ type: 'delete' })}>
      Delete
    </button>
  {:else}
    <p>Choose Select and press on something to type its exact values.</p>
  {/if}
</section>
