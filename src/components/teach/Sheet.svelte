<!-- One version of a worksheet or its key. Not every browser repeats a header in print, so it is cut into its two pages here. -->
<script lang="ts">
  import type { SheetQuestion } from '../../teaching/sheet.ts';
  import Markup from '../ui/Markup.svelte';

  interface Props {
    heading: string;
    isKey: boolean;
    version: number;
    questions: readonly SheetQuestion[];
  }
  let { heading, isKey, version, questions }: Props = $props();
  const kind = $derived(isKey ? 'Key' : 'Worksheet');
  // The first page also holds the title, so it gets the smaller half.
  const turn = $derived(Math.floor(questions.length / 2));
</script>

{#snippet list(from: number, to?: number)}
  <ol start={from + 1}>
    {#each questions.slice(from, to) as { prompt, svg, unit, answer, working }, index (index)}
      <li>
        <div class="question">
          <p><b>{from + index + 1}.</b> <Markup text={prompt} /></p>
          {#each working as step, line (line)}<p class="working"><Markup text={step} /></p>{/each}
          {#if answer}
            <p class="result">Answer: {answer}</p>
          {:else if unit !== null}
            <p class="result">Answer <span></span> {unit}</p>
          {/if}
        </div>
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- the painter escapes all text -->
        {#if svg}<div class="sketch" translate="no">{@html svg}</div>{/if}
      </li>
    {/each}
  </ol>
{/snippet}

<article class="handout">
  <header>
    <p class="eyebrow">Carom · {kind} · Version {version}</p>
    <h1>{heading}</h1>
    {#if !isKey}<p class="blanks"><span>Name</span><span>Date</span></p>{/if}
  </header>
  {@render list(0, turn)}
  <p class="eyebrow overleaf">
    <span>{heading}</span>
    <span>{kind}, version {version} · Page 2</span>
  </p>
  {@render list(turn)}
</article>
