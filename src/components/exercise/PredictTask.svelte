<script lang="ts">
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import { answerFigure, judgePrediction, questionFigure } from '../../exercises/predict.ts';
  import type { PredictExercise } from '../../exercises/types.ts';
  import type { Vec2 } from '../../physics/math/vector.ts';
  import Markup from '../figure/Markup.svelte';
  import type { Coach } from './coach.svelte.ts';
  import Coaching from './Coaching.svelte';
  import OwnFigure from './OwnFigure.svelte';

  let { exercise, coach }: { exercise: PredictExercise; coach: Coach } = $props();
  let round = $state(0);
  let guess = $state.raw<Vec2 | null>(null);
  let live: LiveFigure | undefined;
  const setup = $derived(exercise.setups[round % exercise.setups.length]);
  const figure = $derived(
    guess ? answerFigure(exercise, setup, guess) : questionFigure(exercise, setup),
  );

  function onlive(woken: LiveFigure): void {
    live = woken;
    if (guess && !prefersCalm()) live.togglePlay();
  }

  function next(): void {
    if (guess) {
      [guess, round] = [null, round + 1];
      return coach.startAfresh();
    }
    guess = (live?.run.params.guess as Vec2 | undefined) ?? exercise.guess(setup).start;
    coach.judge(judgePrediction(exercise, setup, guess));
  }
</script>

<p class="prompt"><Markup text={exercise.prompt} /></p>
{#key figure}<OwnFigure {figure} {onlive} />{/key}
<Coaching {coach} hints={exercise.hints} working={exercise.working(setup)}>
  <button type="button" class="chip primary" onclick={next}>
    {guess ? 'Try another' : 'Check'}
  </button>
</Coaching>
