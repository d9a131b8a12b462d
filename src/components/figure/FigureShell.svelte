<!--
  A figure's markup in its opening state. It is rendered once and never hydrated: browser/shell.ts
  keeps it up to date, since Svelte's runtime would take a third of a lesson's script budget.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fieldsHtml } from '../../kit/run/fields.ts';
  import type { Opening } from '../../kit/run/poster.ts';
  import Controls from './Controls.svelte';
  import GameButtons from './GameButtons.svelte';
  import IconButton from './IconButton.svelte';
  import Readouts from './Readouts.svelte';
  import Transport from './Transport.svelte';

  let {
    opening,
    shareable = false,
    children,
  }: { opening: Opening; shareable?: boolean; children?: Snippet } = $props();
  const ui = $derived(opening.console);
  const game = $derived(ui.game);
</script>

{#snippet controls()}
  {#if ui.controls.length + ui.presets.length}<div class="controls"><Controls {ui} /></div>{/if}
{/snippet}

{#if game}<Readouts kind="status" items={game.status} />{/if}
<div class="stage-room">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="stage"
    role={game && 'application'}
    tabindex={game && 0}
    aria-label={game && `${ui.title}. ${game.help}`}
  >
    {@render children?.()}
    <canvas aria-hidden="true"></canvas>
    <div class="handles">
      {#each ui.handles as { name, label, role } (name)}
        <button type="button" class="handle role-{role}" data-handle={name} aria-label={label}
        ></button>
      {/each}
    </div>
    {#if game}
      <div class="banner" hidden={!game.banner}>
        <div role="status">
          <strong>{game.banner?.title}</strong>
          <p>{game.banner?.text}</p>
        </div>
        <GameButtons buttons={game.banner?.buttons ?? []} />
      </div>
    {/if}
    <div class="failure" role="alert" hidden></div>
  </div>
</div>
<p class="visually-hidden" data-description aria-live="polite">{opening.description}</p>
<div class="console">
  {#if ui.readouts.length}<Readouts items={ui.readouts} />{/if}
  {#if game}<GameButtons buttons={game.buttons} />{/if}
  {#if !game}{@render controls()}{/if}
  {#if ui.timeline}<Transport timeline={ui.timeline} />{/if}
  <div class="tools">
    {#if game?.sounds}<IconButton
        icon="mute"
        pressedIcon="sound"
        label="Sound"
        aria-pressed="false"
        data-do="sound"
      />{/if}
    {#if ui.fields.length && !ui.typed}<IconButton
        icon="type"
        label="Type values"
        aria-expanded="false"
        data-do="type"
      />{/if}
    <IconButton icon="reset" label="Reset" data-do="reset" />
    {#if shareable}<IconButton
        icon="share"
        label="Share"
        aria-haspopup="dialog"
        data-do="share"
      />{/if}
  </div>
  <!-- A game's Pause stays beside its picture, above the settings. -->
  {#if game}{@render controls()}{/if}
</div>
<!-- eslint-disable-next-line svelte/no-at-html-tags -- fieldsHtml escapes all text -->
<div class="fields" hidden={!ui.typed}>{@html ui.typed ? fieldsHtml(ui.fields) : ''}</div>
{#if game}<p class="help">{game.help}</p>{/if}
<p class="notice" role="status"></p>
