<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { LiveFigure } from '../../browser/live-figure.ts';
  import type { Report } from '../../kit/poster.ts';
  import { wakeFigure } from '../../browser/wake-figure.ts';
  import type { Figure } from '../../kit/figure.ts';
  import { num } from '../../kit/format.ts';
  import Controls from './Controls.svelte';
  import Fields from './Fields.svelte';
  import GameButtons from './GameButtons.svelte';
  import IconButton from './IconButton.svelte';
  import Readouts from './Readouts.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    /** A figure's id; or, inside an exercise, the figure itself, which then can't be shared. */
    source: string | Figure;
    opening: Report;
    children?: Snippet;
  }
  let { source, opening, children }: Props = $props();
  let report = $state.raw(untrack(() => opening));
  let live = $state.raw<LiveFigure>();
  let typing = $state(untrack(() => opening.console.typed));
  let sharing = $state(false);
  let canvas: HTMLCanvasElement;
  const ui = $derived(report.console);
  const game = $derived(ui.game);

  async function start(): Promise<void> {
    try {
      live = await wakeFigure(source, canvas, opening, (next) => (report = next));
    } catch (error) {
      console.error(`“${ui.title}” couldn’t start.`, error);
      report = { ...report, failed: true };
    }
  }
  onMount(() => {
    void start();
    return () => live?.dispose();
  });

  const reset = (): void => (live ? live.reset() : void start());
  const press = (action: string): void => live?.session?.press(action);
  function switchSound(): void {
    if (live?.session) live.session.soundOn = !report.soundOn;
    live?.redraw();
  }
</script>

{#if game}
  <Readouts
    kind="status"
    items={game.scored ? [...game.status, { label: 'Best', value: num(report.best) }] : game.status}
  />
{/if}
<div class="stage-room">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={['stage', game && ui.timeline?.playing && 'in-play']}
    role={game && 'application'}
    tabindex={game && 0}
    aria-label={game && `${ui.title}. ${game.help}`}
  >
    {@render children?.()}
    <canvas bind:this={canvas} aria-hidden="true"></canvas>
    {#each ui.handles as { name, label, role, x, y, size } (name)}
      <button
        type="button"
        class="handle role-{role}"
        data-handle={name}
        aria-label={label}
        aria-roledescription="handle, moved by arrow keys"
        style:--x={x}
        style:--y={y}
        style:--size={size}
      ></button>
    {/each}
    {#if report.failed}
      <div class="banner" role="alert">
        <p>Something went wrong in this figure. Reset starts it again.</p>
      </div>
    {:else if game?.banner}
      <div class="banner">
        <div role="status">
          <strong>{game.banner.title}</strong>
          <p>{game.banner.text}</p>
        </div>
        <GameButtons buttons={game.banner.buttons} {press} lead />
      </div>
    {/if}
  </div>
</div>
<p class="visually-hidden" data-description aria-live="polite">{report.description}</p>
<div class="console">
  {#if ui.readouts.length}<Readouts items={ui.readouts} />{/if}
  {#if game?.buttons.length}<GameButtons buttons={game.buttons} {press} />{/if}
  {#if ui.controls.length + ui.presets.length}<div class="controls">
      <Controls {ui} {live} />
    </div>{/if}
  {#if ui.timeline}
    <Transport
      timeline={ui.timeline}
      togglePlay={() => live?.togglePlay()}
      drive={(change) => live?.act(({ player }) => player && change(player))}
    />
  {/if}
  <div class="tools">
    {#if game?.sounds}
      <IconButton
        icon={report.soundOn ? 'sound' : 'mute'}
        label="Sound"
        aria-pressed={report.soundOn}
        onclick={switchSound}
      />
    {/if}
    {#if ui.fields.length && !ui.typed}
      <IconButton
        icon="type"
        label="Type values"
        aria-expanded={typing}
        onclick={() => (typing = !typing)}
      />
    {/if}
    <IconButton icon="reset" label="Reset" onclick={reset} />
    {#if typeof source === 'string'}<IconButton
        icon="share"
        label="Share"
        aria-haspopup="dialog"
        onclick={() => (sharing = true)}
      />{/if}
  </div>
</div>
{#if typing}<Fields fields={ui.fields} enter={(name, value) => live?.type(name, value)} />{/if}
{#if game}<p class="help">{game.help}</p>{/if}
<p class="notice" role="status">{report.notice}</p>
{#if sharing && live}
  {#await import('./ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog {live} close={() => (sharing = false)} />
  {/await}
{/if}
