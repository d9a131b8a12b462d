<script lang="ts">
  import { untrack } from 'svelte';
  import type { Editor } from '../../browser/exercise/editor.ts';
  import { ReaderCode } from '../../browser/exercise/reader-code.ts';
  import { standIn } from '../../browser/exercise/stand-in.ts';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { prefersCalm } from '../../browser/page/reduced-motion.ts';
  import { loadProgress, recordCode } from '../../browser/progress/store.ts';
  import { judgeCode, type CaseResult } from '../../exercises/code.ts';
  import type { CodeExercise } from '../../exercises/types.ts';
  import { posedRun } from '../../kit/run/run.ts';
  import type { ExerciseSource } from '../../site/exercise-source.ts';
  import Figure from '../figure/Figure.svelte';
  import Markup from '../ui/Markup.svelte';
  import CaseResults from './CaseResults.svelte';
  import type { Coach } from './coach.svelte.ts';
  import Coaching from './Coaching.svelte';

  let {
    id,
    exercise,
    source,
    coach,
  }: { id: string; exercise: CodeExercise; source: ExerciseSource; coach: Coach } = $props();
  const savedDrafts = (): string[] => loadProgress().code[id]?.map(({ text }) => text) ?? [];
  let drafts = $state.raw(savedDrafts());
  let text = $state(untrack(() => drafts[0] ?? exercise.starter));
  let log = $state.raw<string[]>([]);
  let results = $state.raw<CaseResult[]>([]);
  /** The code that the figure is running on. Only Run sets it. */
  let running = $state.raw<ReaderCode | null>(null);
  let figureFault = $state('');
  let editor: Editor | undefined;
  let latest: ReaderCode | undefined;
  let swapping = false;

  function onChange(next: string): void {
    // Typing edits a draft. Swapping in other code keeps the reader's own as another version.
    const disposable = !swapping || [exercise.starter, source.solution].includes(text);
    coach.cannotSave = !recordCode(id, next, disposable ? text : null);
    [text, drafts] = [next, savedDrafts()];
  }

  function swapIn(next: string): void {
    swapping = true;
    editor?.replace(next);
    swapping = false;
  }

  async function run(): Promise<void> {
    [running, results, log, figureFault, coach.verdict] = [null, [], [], '', null];
    latest?.stop();
    const code = (latest = new ReaderCode(
      exercise.name,
      source.prelude,
      text,
      (line) => (log = [...log, line]),
    ));
    const outcomes = await Promise.all(exercise.cases.map(({ args }) => code.call(args)));
    if (code !== latest) return;
    const judged = judgeCode(exercise, outcomes);
    coach.judge(judged);
    if (!code.ended) [results, running] = [judged.results, code];
  }

  function runFigureOnCode(live: LiveFigure): void {
    const code = running;
    if (!code) return;
    const theirs = standIn(exercise, code, (message) => {
      if (code !== running) return;
      figureFault = message;
      live.send({ type: 'halt' });
    });
    live.send({
      type: 'use',
      uses: { ...(exercise.figure.uses as object), [exercise.name]: theirs },
    });
    if (!exercise.figure.game && !prefersCalm()) live.send({ type: 'resume' });
  }

  function attachEditor(parent: HTMLElement): () => void {
    void import('../../browser/exercise/editor.ts').then(
      ({ createEditor }) => (editor = createEditor(parent, text, onChange, () => void run())),
    );
    return () => editor?.destroy();
  }
</script>

<p class="prompt"><Markup text={exercise.prompt} /></p>
{#if exercise.given.length}
  <details class="given">
    <summary>Ready to call: <code>{exercise.given.join(', ')}</code></summary>
    <pre>{source.given}</pre>
  </details>
{/if}
<div class="editor" {@attach attachEditor}></div>
<Coaching {coach} hints={exercise.hints}>
  <button type="button" class="chip primary" title="Ctrl+Enter" onclick={run}>Run</button>
  <button type="button" class="text-button" onclick={() => swapIn(exercise.starter)}>
    Start again
  </button>
  {#snippet solution()}
    <pre>{source.solution}</pre>
    <button type="button" class="chip" onclick={() => swapIn(source.solution)}>
      Put this in the editor
    </button>
  {/snippet}
</Coaching>
{#if drafts.some((draft) => draft !== text)}
  <details class="given">
    <summary>Your other versions</summary>
    {#each drafts.filter((draft) => draft !== text) as draft (draft)}
      <pre>{draft}</pre>
      <button type="button" class="chip" onclick={() => swapIn(draft)}>Go back to this</button>
    {/each}
  </details>
{/if}
{#if log.length}<pre class="log" role="log" aria-label="Console">{log.join('\n')}</pre>{/if}
{#if results.length}<CaseResults {exercise} {results} />{/if}
{#if running}
  <p class="eyebrow">This figure is running on your code</p>
  {#key running}<Figure
      source={posedRun(exercise.figure, exercise.pose)}
      onlive={runFigureOnCode}
    />{/key}
  <div role="status">
    {#if figureFault}<p class="verdict"><Markup text={figureFault} /></p>{/if}
  </div>
{/if}
