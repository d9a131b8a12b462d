<!-- The one shell of every figure. It shows the latest report, and turns what is done to it into actions. -->
<script lang="ts">
  import { flushSync, onMount, untrack, type Snippet } from 'svelte';
  import { attachDragging } from '../../browser/figure/dragging.ts';
  import { announceLive } from '../../browser/figure/figures-on-page.ts';
  import { attachGameKeys } from '../../browser/figure/game-keys.ts';
  import {
    LiveFigure,
    type FigureAction,
    type LiveReport,
  } from '../../browser/figure/live-figure.ts';
  import { liveValuesOf } from '../../browser/figure/live-values.ts';
  import { attachPointing } from '../../browser/figure/pointing.ts';
  import { posterOf } from '../../kit/run/poster.ts';
  import { Run } from '../../kit/run/run.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Banner from './Banner.svelte';
  import ControlBar from './ControlBar.svelte';
  import Controls from './Controls.svelte';
  import Fields from './Fields.svelte';
  import Handles from './Handles.svelte';
  import Readouts from './Readouts.svelte';
  import { FetchError, readyRun, type Published } from './source.ts';

  interface Props {
    /** A figure of the catalog, or a run that an exercise or the sandbox has made. It is read once. */
    source: Published | Run;
    /** Fills its container's height. */
    fit?: boolean;
    /** Opens with its readouts hidden. */
    concealed?: boolean;
    /** For a picture that takes keys of its own: what a screen reader says of it. */
    keysHelp?: string;
    onlive?: (live: LiveFigure) => void;
    onreport?: (report: LiveReport) => void;
    /** The stills, which show until the canvas is ready. */
    children?: Snippet;
  }
  let {
    source,
    fit = false,
    concealed = false,
    keysHelp,
    onlive,
    onreport,
    children,
  }: Props = $props();

  const FAILURES = {
    fetching: 'This figure couldn’t be fetched. Reload the page to try again.',
    running: 'Something went wrong in this figure. Reset starts it again.',
  };

  const given = untrack(() => source);
  const published = given instanceof Run ? null : given;
  const poster = given instanceof Run ? posterOf(given) : given.poster;
  let report = $state.raw<LiveReport>(untrack(() => ({ ...poster.report, concealed })));
  let live = $state.raw<LiveFigure>();
  let typing = $state(false);
  let sharing = $state(false);
  let root = $state() as HTMLElement;
  /** The picture as it stood when the page was last printed. */
  let printed = $state('');
  /** Why it couldn't start, if it couldn't. */
  let fault = $state<keyof typeof FAILURES | null>(null);
  let core: HTMLElement;
  let stage: HTMLElement;
  let canvas: HTMLCanvasElement;
  /** What the reader did while the figure was on its way. */
  const early: FigureAction[] = [];
  const { game, timeline } = $derived(report);
  const failure = $derived(fault ?? (report.failed ? 'running' : null));
  const inPlay = $derived(!!game && !!timeline?.playing);
  const id = $props.id();
  const keysLabel = $derived(game ? `${report.title}. ${game.help}` : keysHelp);

  async function wake(): Promise<void> {
    try {
      const run = await readyRun(given);
      if (!root?.isConnected) return;
      const showValues = published && liveValuesOf(published.id);
      live = new LiveFigure(run, canvas, report, (next) => {
        report = next;
        showValues?.(next.values);
        onreport?.(next);
      });
    } catch (error) {
      console.error(`The figure “${report.title}” couldn’t start.`, error);
      fault = error instanceof FetchError ? 'fetching' : 'running';
      return;
    }
    const { simulation, game } = live.run.figure;
    attachDragging(live, stage);
    if (simulation?.pointer) attachPointing(live);
    if (game) attachGameKeys(live, game, stage, root);
    early.splice(0).forEach(live.send);
    announceLive(root, live);
    onlive?.(live);
  }

  function send(action: FigureAction): void {
    const starts = action.type === 'press' || (action.type === 'togglePlay' && !timeline?.playing);
    if (game && starts) stage.focus({ preventScroll: true });
    if (live) live.send(action);
    else early.push(action);
  }

  function reset(): void {
    if (!fault) return send({ type: 'reset' });
    fault = null;
    void wake();
  }

  function freezeForPrint(): void {
    if (!report.ready || report.failed) return;
    flushSync(() => (printed = live?.still(`print-${published?.anchor ?? id}`) ?? ''));
  }

  // A game can't be played half off the screen. In a frame, this would scroll someone else's page.
  $effect(() => {
    if (inPlay && !fit) core.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  });

  onMount(() => {
    void wake();
    return () => live?.dispose();
  });
</script>

<svelte:window onbeforeprint={freezeForPrint} />

<figure
  bind:this={root}
  class={['figure', { fit }]}
  id={published?.anchor}
  data-figure={published?.id}
  data-ready={report.ready ? '' : undefined}
  data-concealed={report.concealed ? '' : undefined}
  data-pagefind-ignore
  aria-label={report.title}
  style:--wide-aspect={poster.aspects.wide}
  style:--narrow-aspect={poster.aspects.narrow}
  onfocusout={() => live?.send({ type: 'letGo' })}
>
  <div class="core" bind:this={core}>
    {#if game}<Readouts kind="status" items={game.status} />{/if}
    <div class="stage-room">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div
        bind:this={stage}
        class={['stage', inPlay && 'in-play']}
        role={keysLabel && 'application'}
        tabindex={keysLabel ? 0 : undefined}
        aria-label={keysLabel}
      >
        {#if printed}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- the painter escapes all text -->
          <div class="stills">{@html printed}</div>
        {:else}{@render children?.()}{/if}
        <canvas bind:this={canvas} aria-hidden="true"></canvas>
        <Handles handles={report.handles} />
        {#if game}<Banner banner={game.banner} {send} />{/if}
        <div class="failure" role="alert" hidden={!failure}>
          {failure ? FAILURES[failure] : ''}
        </div>
      </div>
    </div>
    <p class="visually-hidden" data-description aria-live="polite">{report.description}</p>
    <ControlBar {report} {send}>
      {#if game?.sounds}
        <IconButton
          icon={report.soundOn ? 'sound' : 'mute'}
          label="Sound"
          aria-pressed={!!report.soundOn}
          onclick={() => send({ type: 'sound', on: !report.soundOn })}
        />
      {/if}
      {#if poster.report.fields.length && !report.typed}
        <IconButton
          icon="type"
          label="Type values"
          aria-expanded={typing}
          onclick={() => (typing = !typing)}
        />
      {/if}
      <IconButton icon="reset" label="Reset" onclick={reset} />
      {#if published}
        <IconButton
          icon="share"
          label="Share"
          aria-haspopup="dialog"
          onclick={() => (sharing = true)}
        />
      {/if}
    </ControlBar>
  </div>
  {#if game && report.controls.length}<div class="game-settings">
      <Controls {report} {send} />
    </div>{/if}
  {#if report.typed || typing}<Fields fields={report.fields} {send} />{/if}
  {#if game}<p class="help">{game.help}</p>{/if}
  <p class="notice" role="status">
    {report.notice ||
      (game?.unranked
        ? 'This game came in a link, so it doesn’t count for your best. Reset starts your own.'
        : '')}
  </p>
  {#if sharing && live && published}
    {#await import('./ShareDialog.svelte') then { default: ShareDialog }}
      <ShareDialog {live} {published} {root} close={() => (sharing = false)} />
    {:catch}
      <p class="notice">Share couldn’t be fetched. Reload the page to try again.</p>
    {/await}
  {/if}
</figure>
