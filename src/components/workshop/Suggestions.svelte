<script lang="ts">
  import { STARTERS, type StarterName } from '../../workshop/starters/index.ts';

  let { starter }: { starter: StarterName } = $props();
</script>

<section>
  <h2 class="eyebrow">Three changes to try</h2>
  <ol>
    {#each STARTERS[starter].suggestions as { idea, find, write } (idea)}
      {const adds = $derived(write.startsWith(`${find}\n`))}
      <li>
        <details>
          <summary>{idea}</summary>
          <p>Find this:</p>
          <pre translate="no">{find}</pre>
          <p>
            {adds
              ? 'Add this on the next line, then press Run:'
              : 'Change it to this, then press Run:'}
          </p>
          <pre translate="no">{adds ? write.slice(find.length + 1) : write}</pre>
        </details>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    margin-bottom: 1.4rem;
    font: 0.9375rem/1.45 var(--sans);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  summary {
    padding: 0.45rem 0;
    cursor: pointer;
  }
  p {
    margin: 0.3rem 0;
    color: var(--muted);
  }
  pre {
    margin: 0 0 0.6rem;
    padding: 0.5rem 0.7rem;
    border-radius: 6px;
    background: var(--panel);
    font-size: 0.82rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
