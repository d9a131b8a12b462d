<script lang="ts">
  import type { LiveFigure } from '../../browser/live-figure.ts';
  import type { Console } from '../../kit/console.ts';
  import { plainText } from '../../kit/text.ts';
  import Markup from './Markup.svelte';

  let { ui, live }: { ui: Console; live?: LiveFigure } = $props();
  const set = (name: string, value: string | boolean): void =>
    live?.act((run) => run.set({ [name]: value }));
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
          aria-pressed={control.value}
          onclick={() => set(word, !control.value)}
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
        min={control.min}
        max={control.max}
        step={control.step}
        value={control.position}
        {disabled}
        aria-label={plainText(label)}
        aria-valuetext={control.text}
        style:--filled={(control.position - control.min) / (control.max - control.min)}
        oninput={(event) => live?.slide(name, event.currentTarget.valueAsNumber)}
      />
      <span class="value" style:min-width="{control.room}ch" aria-hidden="true">
        {control.text}
      </span>
    </label>
  {:else if control.kind === 'toggle'}
    <label class="switch role-{role}">
      <input
        type="checkbox"
        checked={control.value}
        {disabled}
        onchange={(event) => set(name, event.currentTarget.checked)}
      />
      <span><Markup text={label} /></span>
    </label>
  {:else}
    <div class="choice role-{role}" role="group" aria-label={plainText(label)}>
      <span aria-hidden="true"><Markup text={label} /></span>
      <div class="options">
        {#each Object.entries(control.options) as [value, text] (value)}
          <button
            type="button"
            aria-pressed={control.value === value}
            {disabled}
            onclick={() => set(name, value)}
          >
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
      <button
        type="button"
        class="chip"
        aria-pressed={current}
        onclick={() => live?.showCase(name)}
      >
        <Markup text={label} />
      </button>
    {/each}
  </div>
{/if}
