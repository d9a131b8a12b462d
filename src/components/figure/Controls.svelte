<script lang="ts">
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import type { Send } from '../../kit/run/actions.ts';
  import type { Report } from '../../kit/run/report.ts';
  import { plainText } from '../../kit/text/markup.ts';
  import Markup from '../ui/Markup.svelte';
  import Slider from './Slider.svelte';

  let { report, send }: { report: Report; send: Send } = $props();
  const set = (name: string, value: string | boolean): void =>
    send({ type: 'set', params: { [name]: value } });
  const words = $derived(report.sentence?.split(/\{(\w+)\}/) ?? []);
  /** One switch leaves room for the tools beside it, even on a phone. */
  const lone = $derived(
    report.controls.length + report.presets.length === 1 &&
      report.controls[0]?.kind === 'toggle' &&
      !report.sentence,
  );
</script>

<div class={['controls', { lone }]}>
  {#if report.sentence}
    <p class="sentence">
      {#each words as word, index (index)}
        {const control = $derived(
          index % 2 ? report.controls.find(({ name }) => name === word) : undefined,
        )}
        {#if control?.kind === 'toggle'}<button
            type="button"
            class="role-{control.role}"
            onclick={() => set(word, !control.value)}
            aria-pressed={control.value}
          >
            {control.label}
          </button>{:else}{word}{/if}
      {/each}
    </p>
  {/if}
  {#each report.controls.filter(({ name }) => !words.includes(name)) as control (control.name)}
    {const { name, label, role, disabled } = $derived(control)}
    {#if control.kind === 'range'}
      <label class="slider role-{role}">
        <span data-term={control.term}><Markup text={label} /></span>
        <Slider
          {name}
          min={control.min}
          max={control.max}
          step={control.step}
          value={control.position}
          {disabled}
          aria-label={plainText(label)}
          aria-valuetext={control.text}
          slide={(position) => send({ type: 'slide', name, position })}
        />
        <span class="value" style:min-width="{control.room}ch" aria-hidden="true">
          {control.text}
        </span>
      </label>
    {:else if control.kind === 'toggle'}
      <label class="switch role-{role}">
        <input
          type="checkbox"
          {name}
          checked={control.value}
          {disabled}
          autocomplete="off"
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
              onclick={() => set(name, value)}
              aria-pressed={control.value === value}
              {disabled}
            >
              <Markup {text} />
            </button>
          {/each}
        </div>
      </div>
    {/if}
  {/each}
  {#if report.presets.length}
    <div class="presets" role="group" aria-label="Cases">
      {#each report.presets as { name, label, current } (name)}
        <button
          type="button"
          class="chip"
          onclick={() => send({ type: 'case', case: name, glide: !prefersCalm() })}
          aria-pressed={current}
        >
          <Markup text={label} />
        </button>
      {/each}
    </div>
  {/if}
</div>
