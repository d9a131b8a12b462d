<script lang="ts">
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import { answerFigure, judgePrediction, questionFigure } from '../../exercises/predict.ts';
  import type { PredictExercise } from '../../exercises/types.ts';
  import { posedRun } from '../../kit/run/run.ts';
  import type { Vec2 } from '../../physics/math/vector.ts';
  import Figure from '../figure/Figure.svelte';
  import Markup from '../ui/Markup.svelte';
  import type { Coach } from './coach.svelte.ts';
  import Coaching from './Coaching.svelte';

  let { exercise, coach }: { exercise: PredictExercise; coach: Coach } = $props();
  let guess = $state.raw<Vec2 | null>(null);
  const setup = $derived(exercise.setups[coach.question]);
  const run = $derived(
    posedRun(guess ? answerFigure(exercise, setup, guess) : questionFigure(exercise, setup)),
  );

  function onlive(live: LiveFigure): void {
    if (guess && !prefersCalm()) live.send({ type: 'togglePlay' });
  }

  function next(): void {
    if (guess) {
      guess = null;
      return coach.ask((coach.question + 1) % exercise.setups.length);
    }
    guess = run.params.guess as Vec2;
    coach.judge(judgePrediction(exercise, setup, guess));
  }
</script>

<p class="prompt"><Markup text={exercise.prompt} /></p>
{#key run}<Figure source={run} {onlive} />{/key}
<Coaching {coach} hints={exercise.hints} working={exercise.working(setup)}>
  <button type="button" class="chip primary" onclick={next}>
    <Markup text={guess ? 'Try another' : 'Check'} />
  </button>
</Coaching>
