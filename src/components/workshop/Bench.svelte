<!-- One game: its name and buttons, the game itself, and its code. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Desk, Work } from '../../browser/workshop/desk.ts';
  import { downloadGame } from '../../browser/workshop/game-download.ts';
  import { LONGEST_NAME, TOO_LONG } from '../../progress/project.ts';
  import { STARTERS, type StarterName } from '../../workshop/starters/index.ts';
  import type { Vocabulary } from '../../workshop/vocabulary.ts';
  import Markup from '../ui/Markup.svelte';
  import CodePane from './CodePane.svelte';
  import GameView from './GameView.svelte';
  import OwnPhysics from './OwnPhysics.svelte';
  import ShareGame from './ShareGame.svelte';
  import Suggestions from './Suggestions.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    desk: Desk;
    work: Work;
    isSafe: boolean;
    vocabulary: Vocabulary;
  }
  let { desk, work, isSafe, vocabulary }: Props = $props();
  const project = $derived(work.project);
  const code = $derived(project.code);
  const starter = $derived(
    Object.hasOwn(STARTERS, project.starter ?? '') ? (project.starter as StarterName) : null,
  );
  const standing = $derived(
    {
      own: isSafe ? 'Saved in this browser' : 'Not saved',
      preset: 'Change it to make it yours',
      link: 'Shared with you',
    }[work.provenance],
  );
  let inside = $state(untrack(() => work.provenance !== 'link'));
  let started = $state(false);
  let dialog = $state<'share' | 'versions' | null>(null);
  let fault = $state.raw<{ line?: number } | null>(null);
  /** What is in the name's field while it is typed in, which may be empty or end in a space. */
  let typedName = $state<string | null>(null);
  let nameField = $state<HTMLInputElement>();
  let view: GameView;
  let pane = $state<CodePane>();
  let codeThatRan = '';

  function run(focus = true): void {
    desk.beforeRun();
    started = true;
    codeThatRan = code;
    void view.run(code, { focus });
  }

  /** Otherwise the Space that is meant to serve a ball would be typed into the code. */
  function handOverKeys(): void {
    if (pane?.hasFocus() && code === codeThatRan) view.focus();
  }

  function save(): void {
    downloadGame(project).catch((error: Error) => desk.say(error.message));
  }

  async function remix(): Promise<void> {
    desk.remix();
    inside = true;
    await tick();
    nameField?.focus();
  }
</script>

{#snippet runButton()}
  <button type="button" class="chip primary" onclick={() => run()}>Run</button>
{/snippet}

<div class={['bench', !inside && 'playing']}>
  <div class="bench-name">
    <h1 class={[inside && 'visually-hidden']} translate="no" tabindex="-1">{project.name}</h1>
    {#if inside}
      <input
        bind:this={nameField}
        type="text"
        aria-label="Name of the game"
        autocomplete="off"
        maxlength={LONGEST_NAME}
        value={typedName ?? project.name}
        oninput={({ currentTarget }) => desk.rename((typedName = currentTarget.value))}
        onblur={() => (typedName = null)}
      />
    {/if}
    <p class="quiet">
      <a href="#games">All games</a> · <Markup text={standing} />
    </p>
  </div>
  <div class="bench-buttons">
    {#if inside || started}{@render runButton()}{/if}
    <button type="button" class="chip" aria-haspopup="dialog" onclick={() => (dialog = 'share')}>
      Share
    </button>
    <button type="button" class="chip" onclick={save}>Download</button>
    {#if work.provenance === 'link'}
      <button type="button" class="chip" aria-pressed={inside} onclick={() => (inside = !inside)}>
        Look inside
      </button>
      <button type="button" class="chip" onclick={remix}>Remix</button>
    {:else}
      <button
        type="button"
        class="chip"
        aria-haspopup="dialog"
        onclick={() => (dialog = 'versions')}
      >
        Versions
      </button>
    {/if}
  </div>
  <div class="bench-game">
    <GameView
      bind:this={view}
      title={project.name}
      tools={inside}
      onerror={(found) => (fault = found)}
      onstart={handOverKeys}
      onescape={() => pane?.focus()}
    >
      {#if project.from === 'link'}
        <p class="cover-words">
          {#if work.provenance === 'own'}This began as a game from a link.{/if}
          Someone else wrote this game.
        </p>
      {:else if project.from}
        <p class="cover-words">This game came from a file, so someone else may have written it.</p>
      {/if}
      {#if project.from}
        <p class="quiet">
          Nothing runs until you press Run. A game can’t reach the network or anything that you have
          saved.
        </p>
      {:else}
        <p class="cover-words">Press Run to play.</p>
      {/if}
      {#if !inside}{@render runButton()}{/if}
    </GameView>
  </div>
  {#if inside}
    <CodePane
      bind:this={pane}
      {code}
      {vocabulary}
      {fault}
      onchange={(typed) => desk.edit(typed)}
      onrun={() => run(false)}
      ontoolong={() => desk.say(`${TOO_LONG}, so that wasn’t added.`)}
    />
    <div class="bench-ideas">
      {#if starter}
        <Suggestions {starter} />
      {/if}
      <OwnPhysics {code} onchange={(changed) => desk.replace(changed)} />
    </div>
  {/if}
</div>
{#if dialog === 'share'}
  <ShareGame game={project} {save} close={() => (dialog = null)} />
{:else if dialog === 'versions'}
  <Versions {project} restore={(old) => desk.replace(old)} close={() => (dialog = null)} />
{/if}
