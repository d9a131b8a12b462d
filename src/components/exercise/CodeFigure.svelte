<!-- An exercise's figure, running on the reader's code. It is made anew for each Run. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ReaderCode } from '../../browser/exercise/reader-code.ts';
  import { runOnCode } from '../../browser/exercise/stand-in.ts';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import type { CodeExercise } from '../../exercises/types.ts';
  import type { Run } from '../../kit/run/run.ts';
  import Figure from '../figure/Figure.svelte';
  import Markup from '../ui/Markup.svelte';

  let { exercise, code }: { exercise: CodeExercise; code: ReaderCode } = $props();
  let run = $state.raw<Run>();
  let fault = $state('');
  let live: LiveFigure | undefined;

  function halt(message: string): void {
    fault = message;
    live?.send({ type: 'halt' });
  }

  function onlive(woken: LiveFigure): void {
    live = woken;
    // A game wakes at its opening picture, some way into a rally.
    if (exercise.figure.game) live.send({ type: 'case', case: { step: 0 } });
    else if (!prefersCalm()) live.send({ type: 'resume' });
  }

  onMount(() => void runOnCode(exercise, code, halt).then((ready) => (run = ready)));
</script>

{#if run}
  <p class="eyebrow">This figure is running on your code</p>
  <Figure source={run} {onlive} />
{/if}
<div role="status">
  {#if fault}<p class="verdict"><Markup text={fault} /></p>{/if}
</div>
