<!-- A table in the figures' shell, filling its container. -->
<script lang="ts">
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { attachSandboxInput } from '../../browser/sandbox/input.ts';
  import type { Table, TableAction } from '../../sandbox/table.ts';
  import Figure from '../figure/Figure.svelte';

  interface Props {
    table: Table;
    send: (action: TableAction) => void;
    onlive: (live: LiveFigure) => void;
    onreport?: () => void;
  }
  let { table, send, onlive, onreport }: Props = $props();
  const enter = $derived(table.onShow ? 'picks up or lets go' : 'uses the tool');
</script>

<div class={['table-figure', table.onShow && 'on-show']}>
  <Figure
    source={table.bench.run}
    fit
    keysHelp="The table. Arrow keys move a cursor, and Enter {enter} there."
    onlive={(live) => {
      onlive(live);
      attachSandboxInput(live, table, send);
    }}
    {onreport}
  />
</div>
