<!-- The scene in the address, to play with. Nothing here edits it or touches storage. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { SANDBOX_PATH } from '../../browser/sandbox/sharing.ts';
  import { PermalinkError } from '../../kit/share/permalink.ts';
  import { presetVisit, visitAt } from '../../sandbox/keeping/address.ts';
  import { nameOf } from '../../sandbox/setup.ts';
  import { Table, type TableAction } from '../../sandbox/table.ts';
  import TableFigure from './TableFigure.svelte';

  let table = $state.raw<Table>();
  let fragment = $state('');
  let fault = $state('');
  let live: LiveFigure | undefined;

  async function follow(): Promise<void> {
    fragment = location.hash || '#preset=playground';
    try {
      const { setup, step } = (await visitAt(fragment)) ?? presetVisit('playground');
      table = new Table(setup, { onShow: true, step });
      fault = '';
    } catch (error) {
      if (!(error instanceof PermalinkError)) throw error;
      [table, fragment] = [undefined, ''];
      fault = `${error.message}, so there is no scene to show.`;
    }
  }

  function send(action: TableAction): void {
    table?.act(action);
    live?.redraw();
  }
  onMount(() => void follow());
</script>

<svelte:window onhashchange={follow} />
<main>
  <h1 class="visually-hidden">A scene from the sandbox</h1>
  <p class="notice" role="status">{fault}</p>
  <noscript><p class="notice">This scene needs JavaScript.</p></noscript>
  {#key table}
    {#if table}<TableFigure {table} {send} onlive={(woken) => (live = woken)} />{/if}
  {/key}
</main>
<footer>
  <a href={SANDBOX_PATH + fragment} target="_blank" rel="noopener">
    {table ? `${nameOf(table.bench.setup)} · ` : ''}Open in Carom’s sandbox
  </a>
</footer>
