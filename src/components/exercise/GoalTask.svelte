<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import { judgeGoal } from '../../exercises/goal.ts';
  import type { GoalExercise } from '../../exercises/types.ts';
  import { posedRun } from '../../kit/run/run.ts';
  import Figure from '../figure/Figure.svelte';
  import Markup from '../ui/Markup.svelte';
  import type { Coach } from './coach.svelte.ts';
  import Coaching from './Coaching.svelte';

  let { exercise, coach }: { exercise: GoalExercise; coach: Coach } = $props();
  const run = untrack(() => posedRun(exercise.figure, { params: exercise.start }));
  let live: LiveFigure | undefined;

  function check(): void {
    coach.judge(judgeGoal(exercise, run.params, run.settle().situation()));
    if (run.player?.playback.length === Infinity) return;
    live?.send({ type: 'case', case: prefersCalm() ? { step: Infinity } : { play: true } });
  }
</script>

<p class="prompt"><Markup text={exercise.prompt} /></p>
<Figure source={run} onlive={(woken) => (live = woken)} />
<Coaching {coach} hints={exercise.hints} working={exercise.working}>
  <button type="button" class="chip primary" onclick={check}>Check</button>
  {#snippet solution()}
    <button
      type="button"
      class="chip"
      onclick={() =>
        live?.send({ type: 'set', params: { ...run.opening.params, ...exercise.answer } })}
    >
      Set the figure to this
    </button>
  {/snippet}
</Coaching>
