<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { worksheetOf } from '../../catalog/exercises.ts';
  import { MOST_VERSIONS, sheetOf, type SheetQuestion } from '../../teaching/sheet.ts';
  import Markup from '../ui/Markup.svelte';

  interface Props {
    slug: string;
    heading: string;
    isKey: boolean;
    /** Version 1, made at build time. */
    first: SheetQuestion[];
  }
  let { slug, heading, isKey, first }: Props = $props();
  let version = $state(1);
  let questions = $state.raw(untrack(() => first));
  let notice = $state('');

  async function choose(text: string): Promise<void> {
    const wanted = Number(text);
    const valid = Number.isInteger(wanted) && wanted >= 1 && wanted <= MOST_VERSIONS;
    notice = valid
      ? ''
      : `A version is a whole number from 1 to ${MOST_VERSIONS}. This is still version ${version}.`;
    if (!valid) return;
    questions = sheetOf(await worksheetOf(slug), wanted, isKey);
    version = wanted;
    history.replaceState(null, '', `?version=${version}`);
  }

  onMount(() => {
    const asked = new URLSearchParams(location.search).get('version');
    if (asked !== null) void choose(asked);
  });
</script>

<div class="handout-bar screen-only">
  <label>
    Version <input
      type="number"
      min="1"
      max={MOST_VERSIONS}
      value={version}
      onchange={(event) => choose(event.currentTarget.value)}
    />
  </label>
  <button type="button" class="chip primary" onclick={() => print()}>Print</button>
  <a href="../{isKey ? 'worksheet' : 'answers'}/?version={version}">
    {isKey ? 'The worksheet' : 'Its key'}
  </a>
  <a href="../">The guide</a>
</div>
<p class="notice" role="status">{notice}</p>
<article class="handout">
  <header>
    <p class="eyebrow">Carom · {isKey ? 'Key' : 'Worksheet'} · Version {version}</p>
    <h1>{heading}</h1>
    {#if !isKey}<p class="blanks"><span>Name</span><span>Date</span></p>{/if}
  </header>
  <ol>
    {#each questions as { prompt, svg, unit, answer, working }, index (index)}
      <li>
        <div class="question">
          <p><b>{index + 1}.</b> <Markup text={prompt} /></p>
          {#each working as step, line (line)}<p class="working"><Markup text={step} /></p>{/each}
          {#if answer}<p class="result">Answer: {answer}</p>{:else if unit !== null}<p
              class="result"
            >
              Answer <span></span>
              {unit}
            </p>{/if}
        </div>
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- the painter escapes all text -->
        {#if svg}<div class="sketch">{@html svg}</div>{/if}
      </li>
    {/each}
  </ol>
</article>
