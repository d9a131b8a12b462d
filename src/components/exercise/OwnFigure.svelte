<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import type { Case, Figure } from '../../kit/define/figure.ts';
  import type { Values } from '../../kit/define/params.ts';
  import { posterOf } from '../../kit/run/poster.ts';
  import { posedRun } from '../../kit/run/run.ts';
  import FigureShell from '../figure/FigureShell.svelte';
  import { wakeFigure } from '../figure/wake.ts';

  let {
    figure,
    pose = {},
    onlive,
  }: { figure: Figure; pose?: Case<Values>; onlive: (live: LiveFigure) => void } = $props();
  const { opening, style } = untrack(() => posterOf(posedRun(figure, pose)));

  function wake(element: HTMLElement): () => void {
    const waking = untrack(() => wakeFigure(element, figure));
    void waking.then((live) => live && onlive(live));
    return () => void waking.then((live) => live?.dispose());
  }
</script>

<figure
  class="figure"
  aria-label={figure.title}
  data-pose={JSON.stringify(pose)}
  {style}
  {@attach wake}
>
  <FigureShell {opening} />
</figure>
