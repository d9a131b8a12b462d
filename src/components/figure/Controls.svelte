<script lang="ts">
  import type { Console } from '../../kit/run/controls.ts';
  import { plainText } from '../../kit/text/markup.ts';
  import Markup from './Markup.svelte';

  let { ui }: { ui: Console } = $props();
  const words = $derived(ui.sentence?.split(/\{(\w+)\}/) ?? []);
</script>

{#if ui.sentence}
  <p class="sentence">
    {#each words as word, index (index)}
      {const control = $derived(
        index % 2 ? ui.controls.find(({ name }) => name === word) : undefined,
      )}
      {#if control?.kind === 'toggle'}<button
          type="button"
          class="role-{control.role}"
          name={word}
          aria-pressed={control.value}
        >
          {control.label}
        </button>{:else}{word}{/if}
    {/each}
  </p>
{/if}
{#each ui.controls.filter(({ name }) => !words.includes(name)) as control (control.name)}
  {const { name, label, role, disabled } = $derived(control)}
  {#if control.kind === 'range'}
    <label class="slider role-{role}">
      <span data-term={control.term}><Markup text={label} /></span>
      <input
        type="range"
        {name}
        min={control.min}
        max={control.max}
        step={control.step}
        value={control.position}
        {disabled}
        autocomplete="off"
        aria-label={plainText(label)}
        aria-valuetext={control.text}
        style:--filled={(control.position - control.min) / (control.max - control.min)}
      />
      <span class="value" style:min-width="{control.room}ch" aria-hidden="true">
        {control.text}
      </span>
    </label>
  {:else if control.kind === 'toggle'}
    <label class="switch role-{role}">
      <input type="checkbox" {name} checked={control.value} {disabled} autocomplete="off" />
      <span><Markup text={label} /></span>
    </label>
  {:else}
    <div class="choice role-{role}" role="group" aria-label={plainText(label)}>
      <span aria-hidden="true"><Markup text={label} /></span>
      <div class="options">
        {#each Object.entries(control.options) as [value, text] (value)}
          <button type="button" {name} {value} aria-pressed={control.value === value} {disabled}>
            <Markup {text} />
          </button>
        {/each}
      </div>
    </div>
  {/if}
{/each}
{#if ui.presets.length}
  <div class="presets" role="group" aria-label="Cases">
    {#each ui.presets as { name, label, current } (name)}
      <button type="button" class="chip" data-do="case" value={name} aria-pressed={current}>
        <Markup text={label} />
      </button>
    {/each}
  </div>
{/if}
