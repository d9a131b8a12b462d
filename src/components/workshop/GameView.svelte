<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { requestFrame } from '../../browser/platform/clock.ts';
  import { findSyntaxError } from '../../browser/platform/syntax-error.ts';
  import { GameRun, PLAYING, type Settings } from '../../browser/workshop/game-run.ts';
  import { gameScript } from '../../browser/workshop/game-scripts.ts';
  import { DEFAULT_SIZE, type Fault } from '../../workshop/host/messages.ts';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    title: string;
    /** Whether it has pause, step, slow motion and Show physics. */
    tools?: boolean;
    onerror?: (fault: Fault | null) => void;
    /** Called when a run has drawn its first picture. */
    onstart?: () => void;
    /** Called when Escape is pressed in the game. */
    onescape?: () => void;
    /** Shown over the stage while it has no game. */
    children?: Snippet;
  }
  let { title, tools = true, onerror, onstart, onescape, children }: Props = $props();

  const KEPT_LINES = 100;
  let stage: HTMLElement;
  let logBox = $state<HTMLElement>();
  let status = $state<'empty' | 'starting' | 'running' | 'failed'>('empty');
  let settings = $state.raw(PLAYING);
  let size = $state.raw(DEFAULT_SIZE);
  let fault = $state.raw<Fault | null>(null);
  let log = $state('');
  let lines: string[] = [];
  let game: GameRun | undefined;
  let runs = 0;
  const idle = $derived(status === 'empty' || status === 'failed');

  /** The game takes the focus, so that its keys work at once, unless `focus` is false. */
  export async function run(code: string, { focus = true } = {}): Promise<void> {
    stop();
    const mine = runs;
    status = 'starting';
    if (focus) stage.focus();
    try {
      const runtime = await gameScript('game-worker');
      if (mine !== runs) return;
      game = new GameRun(stage, runtime, code, {
        onfault: fail,
        explain: findSyntaxError,
        onlog(line) {
          lines = [...lines.slice(1 - KEPT_LINES), line];
          requestFrame(showLog);
        },
        onframe(drawn) {
          if (status === 'starting') onstart?.();
          [status, size] = ['running', drawn];
        },
      });
      change({ paused: false });
    } catch (error) {
      if (mine === runs) fail({ message: (error as Error).message });
    }
  }

  export function focus(): void {
    stage.focus();
  }

  export function stop(): void {
    discard();
    [status, lines, log] = ['empty', [], ''];
    if (fault) onerror?.((fault = null));
  }

  function discard(): void {
    runs++;
    game?.remove();
    game = undefined;
  }
  onDestroy(discard);

  function fail(found: Fault): void {
    [status, fault] = ['failed', found];
    onerror?.(found);
  }

  function showLog(): boolean {
    log = lines.join('\n');
    return false;
  }

  function change(changes: Partial<Settings>): void {
    settings = { ...settings, ...changes };
    game?.configure(settings);
  }

  function step(): void {
    if (idle) return;
    change({ paused: true });
    game?.step();
  }

  // The log follows its newest line, unless the reader has scrolled up.
  let following = true;
  $effect(() => {
    if (log && logBox && following) logBox.scrollTop = logBox.scrollHeight;
  });
</script>

<div class="game-view" data-game={status}>
  <div class="game-stage" style:aspect-ratio="{size.width} / {size.height}">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class="game-screen"
      role="application"
      aria-label={title}
      tabindex={idle ? -1 : 0}
      onkeyup={({ code }) => code === 'Escape' && onescape?.()}
      bind:this={stage}
    ></div>
    {#if status === 'empty'}<div class="game-cover">{@render children?.()}</div>{/if}
  </div>
  <!-- A click here leaves the focus in the game, so that a key can be held through a step. -->
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <div
    class="game-tools"
    role="group"
    aria-label="Game controls"
    onmousedown={(event) => event.preventDefault()}
  >
    {#if tools}
      <IconButton
        icon={settings.paused ? 'play' : 'pause'}
        label={settings.paused ? 'Resume' : 'Pause'}
        aria-disabled={idle}
        onclick={() => idle || change({ paused: !settings.paused })}
      />
      <IconButton icon="forward" label="Step" aria-disabled={idle} onclick={step} />
      <IconButton
        icon="slow"
        label="Slow motion"
        aria-pressed={settings.slow}
        onclick={() => change({ slow: !settings.slow })}
      />
      <button
        type="button"
        class="chip"
        aria-pressed={settings.showPhysics}
        onclick={() => change({ showPhysics: !settings.showPhysics })}
      >
        Show physics
      </button>
    {/if}
    <span class="game-sound">
      <IconButton
        icon={settings.muted ? 'mute' : 'sound'}
        label="Mute"
        aria-pressed={settings.muted}
        onclick={() => change({ muted: !settings.muted })}
      />
    </span>
  </div>
  <div role="alert">
    {#key fault}
      {#if fault}
        <p class="game-fault">
          {#if fault.line}<strong>Line {fault.line}:</strong>{/if}
          {fault.message}
        </p>
      {/if}
    {/key}
  </div>
  {#if log}
    <!-- It may change 60 times a second, which is too often to be read aloud. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre
      class="game-log"
      role="log"
      aria-live="off"
      aria-label="Console"
      translate="no"
      tabindex="0"
      bind:this={logBox}
      onscroll={({ currentTarget: box }) =>
        (following = box.scrollHeight - box.scrollTop - box.clientHeight < 24)}>{log}</pre>
  {/if}
</div>

<style>
  .game-view {
    min-width: 0;
    background: var(--panel);
    font: 0.875rem/1.45 var(--sans);
  }
  .game-stage {
    position: relative;
    width: 100%;
    max-height: var(--stage-height, 70svh);
    background: var(--wash);
  }
  .game-screen,
  .game-cover {
    position: absolute;
    inset: 0;
  }
  .game-screen {
    container-type: size;
    outline-offset: 0;
    -webkit-user-select: none;
    user-select: none;
  }
  [data-game='running'] .game-screen {
    touch-action: none;
  }
  .game-cover {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.75rem;
    padding: 1rem;
    overflow: auto;
    text-align: center;
  }
  .game-tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
    padding: 0.35rem 0.6rem;
  }
  .game-tools :global([aria-disabled='true']) {
    opacity: 0.4;
  }
  .game-sound {
    display: flex;
    margin-left: auto;
  }
  .game-fault,
  .game-log {
    margin: 0;
    padding: 0.6rem 0.85rem;
    overflow-wrap: anywhere;
  }
  .game-fault {
    border-left: 3px solid var(--ball);
    background: color-mix(in srgb, var(--ball) 10%, transparent);
  }
  .game-log {
    max-height: 8.5rem;
    overflow-y: auto;
    border-top: 1px solid var(--rule);
    font: 0.8125rem/1.5 var(--mono);
    white-space: pre-wrap;
  }
</style>
