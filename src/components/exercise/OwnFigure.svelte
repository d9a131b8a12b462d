<script lang="ts">
  import { untrack } from 'svelte';
  import { whenLive } from '../../browser/figures-on-page.ts';
  import type { LiveFigure as Live } from '../../browser/live-figure.ts';
  import type { Case, Figure } from '../../kit/figure.ts';
  import type { Values } from '../../kit/params.ts';
  import { posterOf } from '../../kit/poster.ts';
  import { posedRun } from '../../kit/run.ts';
  import LiveFigure from '../figure/LiveFigure.svelte';

  let {
    figure,
    pose = {},
    onlive,
  }: { figure: Figure; pose?: Case<Values>; onlive: (live: Live) => void } = $props();
  const { opening, style } = untrack(() => posterOf(posedRun(figure, pose)));
</script>

<figure
  class="figure"
  aria-label={figure.title}
  data-pose={JSON.stringify(pose)}
  {style}
  {@attach (element) => void whenLive(element).then(onlive)}
>
  <LiveFigure source={figure} {opening} />
</figure>
