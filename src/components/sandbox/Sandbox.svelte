<script lang="ts">
  import { saveCsv } from '../../browser/figure/exporting.ts';
  import type { LiveFigure } from '../../browser/figure/live-figure.ts';
  import { attachSandboxInput } from '../../browser/sandbox/input.ts';
  import { OWN_SLOT } from '../../browser/sandbox/store.ts';
  import { num } from '../../kit/text/format.ts';
  import { PRESETS } from '../../sandbox/presets.ts';
  import type { TableAction } from '../../sandbox/table.ts';
  import { TOOLS, type Tool } from '../../sandbox/tools.ts';
  import Figure from '../figure/Figure.svelte';
  import FilePicker from '../ui/FilePicker.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import PermalinkDialog from '../ui/PermalinkDialog.svelte';
  import Inspector from './Inspector.svelte';
  import { Session } from './session.svelte.ts';
  import WorldSettings from './WorldSettings.svelte';

  const TIPS: Record<Tool, string> = {
    select: 'Drag things to move them, or fling them while it plays. Drag empty space to pan.',
    throw: 'Drag an arrow out of a ball or a joint to set its velocity.',
    ball: 'Press to place a ball.',
    peg: 'Press to place a peg.',
    band: 'Drag, or press twice, to stretch a fixed band.',
    joint: 'Press to place a joint, then link it to others.',
    link: 'Drag from one joint to another. An end in empty space makes a new joint.',
    rope: 'Drag out a rope. It hangs from where you start, and ties on to any joint at either end.',
    cloth: 'Drag out a rectangle of cloth, pinned along its top.',
    pin: 'Press a joint or a ball to pin it, or a pin or a peg to let it go.',
    erase: 'Press something to delete it.',
  };

  const session = new Session();
  let live = $state.raw<LiveFigure>();
  let sharing = $state.raw<Awaited<ReturnType<Session['link']>> | null>(null);
  const { tool, snap, canUndo, canRedo } = $derived(session.report);
  const send = (action: TableAction): void => session.send(action);

  function onlive(woken: LiveFigure): void {
    live = woken;
    attachSandboxInput(woken, session.table, send);
    session.start(woken);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      !['z', 'y'].includes(key) ||
      (event.target as Element).matches('input[type=number]')
    )
      return;
    event.preventDefault();
    send({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
  }

  function onPreset({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    if (select.value) session.choosePreset(select.value);
  }
</script>

<svelte:window {onkeydown} />

<div class="sandbox">
  <div class="sandbox-bar">
    <h1>Sandbox</h1>
    <select
      aria-label="Open a preset"
      onchange={onPreset}
      onblur={(event) => (event.currentTarget.value = '')}
    >
      <option value="">Presets…</option>
      {#each Object.entries(PRESETS) as [name, { title }] (name)}<option value={name}>
          {title}
        </option>{/each}
    </select>
    <FilePicker label="Open" take={(files) => session.openFile(files[0])} />
    <button type="button" class="chip" onclick={() => session.saveFile()}>Save</button>
    <button
      type="button"
      class="chip"
      aria-haspopup="dialog"
      onclick={async () => (sharing = await session.link())}
    >
      Share
    </button>
    <button type="button" class="chip" onclick={() => live && saveCsv(live, 'sandbox')}>
      Data as CSV
    </button>
  </div>
  <div class="sandbox-notices" role="status">
    {#if session.slot !== OWN_SLOT}
      <p class="notice">
        This scene came from a link. Your own is safe.
        <button type="button" class="chip" onclick={() => session.goHome(false)}>
          Back to mine
        </button>
        <button type="button" class="chip" onclick={() => session.goHome(true)}>
          Make this mine
        </button>
      </p>
    {/if}
    {#if session.message}<p class="notice">{session.message}</p>{/if}
  </div>
  <div class="sandbox-table">
    <div class="sandbox-tools">
      <div class="options" role="group" aria-label="Tool">
        {#each Object.entries(TOOLS) as [name, label] (name)}
          <button
            type="button"
            aria-pressed={tool === name}
            onclick={() => send({ type: 'tool', tool: name as Tool })}
          >
            {label}
          </button>
        {/each}
      </div>
      <div class="sandbox-view">
        <label class="switch">
          <input
            type="checkbox"
            checked={snap}
            onchange={() => send({ type: 'snap', on: !snap })}
          />Snap
        </label>
        <IconButton
          icon="undo"
          label="Undo"
          aria-disabled={!canUndo}
          onclick={() => send({ type: 'undo' })}
        />
        <IconButton
          icon="redo"
          label="Redo"
          aria-disabled={!canRedo}
          onclick={() => send({ type: 'redo' })}
        />
        <IconButton
          icon="minus"
          label="Zoom out"
          onclick={() => send({ type: 'zoom', factor: 0.8 })}
        />
        <IconButton
          icon="plus"
          label="Zoom in"
          onclick={() => send({ type: 'zoom', factor: 1.25 })}
        />
        <IconButton icon="fit" label="Fit the scene" onclick={() => send({ type: 'fit' })} />
      </div>
    </div>
    <Figure
      source={session.table.bench.run}
      keysHelp="The table. Arrow keys move a cursor, and Enter uses the tool there."
      {onlive}
      onreport={() => live?.run.busy || session.refresh()}
    />
  </div>
  <div class="sandbox-side">
    <p class="tip"><b>{TOOLS[tool]}.</b> {TIPS[tool]}</p>
    <Inspector {session} />
    <WorldSettings {session} />
    <p>
      On the table, the arrow keys move a cursor and Enter uses the tool. Space plays, Delete
      deletes, and + and − zoom. You can drop a scene file anywhere on this page.
    </p>
  </div>
</div>

{#if sharing}
  {const { link, length } = $derived(sharing)}
  <PermalinkDialog
    title="Share this scene"
    {link}
    close={() => (sharing = null)}
    warning={link
      ? ''
      : `This scene’s link would be ${num(length)} characters long, and chat and school systems cut links over 2,000. Send it as a file instead.`}
  >
    <div class="row">
      <button type="button" class={['chip', !link && 'primary']} onclick={() => session.saveFile()}>
        Save as a file
      </button>
    </div>
  </PermalinkDialog>
{/if}
