<script lang="ts">
  import { givenFor, judgeNumber, withUnit } from '../../exercises/number.ts';
  import { readAnswer } from '../../exercises/typed-answer.ts';
  import type { NumberExercise } from '../../exercises/types.ts';
  import Markup from '../ui/Markup.svelte';
  import type { Coach } from './coach.svelte.ts';
  import Coaching from './Coaching.svelte';
  import Sketch from './Sketch.svelte';

  let { exercise, coach }: { exercise: NumberExercise; coach: Coach } = $props();
  let seed = $state(1);
  let typed = $state('');
  let query = $state('');
  let readings = $state.raw<readonly number[]>([]);
  const given = $derived(givenFor(exercise, seed));
  const { unit, sketch, tolerance } = $derived(exercise);

  function judge(value: number): void {
    [query, readings] = ['', []];
    coach.judge(judgeNumber(exercise, given, value));
  }

  function check(event: SubmitEvent): void {
    event.preventDefault();
    const reading = readAnswer(typed, unit);
    if ('values' in reading && reading.values.length === 1) return judge(reading.values[0]);
    coach.verdict = null;
    [query, readings] =
      'values' in reading
        ? ['That can be read in two ways. Which did you mean?', reading.values]
        : [reading.problem, []];
  }

  function retry(): void {
    const asked = exercise.prompt(given);
    for (let tries = 0; tries < 20 && exercise.prompt(given) === asked; tries++) seed++;
    [typed, query, readings] = ['', '', []];
    coach.startAfresh();
  }
</script>

<p class="prompt" aria-live="polite"><Markup text={exercise.prompt(given)} /></p>
{#if sketch}
  <Sketch
    view={sketch.view}
    title="A sketch of the question"
    drawing={[
      sketch.draw(given),
      (coach.showingSolution || coach.verdict?.passed) && sketch.solved?.(given),
    ]}
  />
{/if}
<form onsubmit={check}>
  <label class="answer">
    Your answer
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value={typed}
    />
    <span>
      {unit}{tolerance > 0 ? `${unit ? ', ' : ''}to within ${withUnit(tolerance, '', 6)}` : ''}
    </span>
  </label>
  <div role="status">
    {#if query}
      <p class="query">
        {query}
        {#each readings as value (value)}<button
            type="button"
            class="chip"
            onclick={() => judge(value)}
          >
            {Number(value.toPrecision(7))}
          </button>{/each}
      </p>
    {/if}
  </div>
  <Coaching {coach} hints={exercise.hints} working={exercise.working(given)}>
    <button class="chip primary">Check</button>
    <button type="button" class="chip" onclick={retry}>New numbers</button>
  </Coaching>
</form>
