<!-- One row of a side panel: a switch, a choice, some text, a number, or a number for each part of a pair. -->
<script lang="ts" generics="T">
  import { roundTo } from '../../kit/text/format.ts';
  import NumberField from '../ui/NumberField.svelte';

  interface Props {
    name: string;
    /** For a screen reader, if the name alone isn't enough. */
    label?: string;
    /** Null where things differ. */
    value: T | null;
    choices?: readonly string[];
    /** Without it, the value is only shown. */
    set?: (value: T) => void;
  }
  let { name, label = name, value, choices, set }: Props = $props();
  const shown = (number: number): number => roundTo(number, Math.abs(number) < 1 ? 1e-9 : 1e-3);
  /** Bound now, so that it still sets the same thing when the row has moved on to another. */
  const partSetter = (to: (value: T) => void, pair: object, part: string) => (typed: number) =>
    to({ ...pair, [part]: typed } as T);
</script>

{#if !set}
  <div class="setting">
    <span>{name}</span>
    {#key value}<span class="shown">{value}</span>{/key}
  </div>
{:else if choices}
  <label class="setting">
    <span>{name}</span>
    <select
      {value}
      onchange={({ currentTarget }) => {
        const chosen = currentTarget.value;
        // A choice that is refused must not stay on show.
        currentTarget.value = String(value);
        set(chosen as T);
      }}
    >
      {#each choices as choice (choice)}<option>{choice}</option>{/each}
    </select>
  </label>
{:else if typeof value === 'boolean'}
  <label class="switch">
    <input
      type="checkbox"
      checked={value}
      onchange={(event) => set(event.currentTarget.checked as T)}
    />{name}
  </label>
{:else}
  <div class="setting">
    <span>{name}</span>
    {#if value && typeof value === 'object'}
      {#each Object.entries(value) as [part, number] (part)}
        <NumberField
          label="{label} {part}"
          value={shown(number)}
          enter={partSetter(set, value, part)}
        />
      {/each}
    {:else}
      <NumberField
        {label}
        value={value === null ? null : shown(value as number)}
        enter={set as (typed: number) => void}
      />
    {/if}
  </div>
{/if}
