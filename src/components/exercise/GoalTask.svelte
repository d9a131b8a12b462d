<script lang="ts">
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import { judgeGoal } from '../../exercises/goal.ts';
  import type { GoalExercise } from '../../exercises/types.ts';
  import Markup from '../figure/Markup.svelte';
  import type { Coach } from './coach.svelte.ts';
  import Coaching from './Coaching.svelte';
  import OwnFigure from './OwnFigure.svelte';

  let { exercise, coach }: { exercise: GoalExercise; coach: Coach } = $props();
  let live: LiveFigure | undefined;

  function check(): void {
    live?.act((run) => {
      coach.judge(judgeGoal(exercise, run.params, run.settle().situation()));
      if (run.player?.playback.length === Infinity) return;
      run.apply(prefersCalm() ? { step: Infinity } : { play: true });
    });
  }
</script>

<p class="prompt"><Markup text={exercise.prompt} /></p>
<OwnFigure
  figure={exercise.figure}
  pose={{ params: exercise.start }}
  onlive={(woken) => (live = woken)}
/>
<Coaching {coach} hints={exercise.hints} working={exercise.working}>
  <button type="button" class="chip primary" onclick={check}>Check</button>
  {#snippet solution()}
    <button
      type="button"
      class="chip"
      onclick={() => live?.act((run) => run.set({ ...live?.opening.params, ...exercise.answer }))}
    >
      Set the figure to this
    </button>
  {/snippet}
</Coaching>
