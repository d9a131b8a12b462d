<script lang="ts">
  import { tick } from 'svelte';
  import { undoKeyOf } from '../../browser/sandbox/input.ts';
  import { PRESETS } from '../../sandbox/presets.ts';
  import { TOOLS } from '../../sandbox/tools.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Inspector from './Inspector.svelte';
  import MakeGame from './MakeGame.svelte';
  import RunPanel from './RunPanel.svelte';
  import SceneList from './SceneList.svelte';
  import { Session } from './session.svelte.ts';
  import ShareScene from './ShareScene.svelte';
  import TableFigure from './TableFigure.svelte';
  import Tools from './Tools.svelte';
  import WorldSettings from './WorldSettings.svelte';

  const WHOSE = { own: 'Yours, saved', preset: 'A preset', link: 'From a link' };

  const session = new Session();
  const { send } = session;
  let dialog = $state<'scenes' | 'share' | null>(null);
  let nameField: HTMLInputElement;
  const { label, tip } = $derived(TOOLS[session.report.tool]);
  const { notice } = $derived(session);
  const close = (): void => void (dialog = null);

  function onkeydown(event: KeyboardEvent): void {
    const type = undoKeyOf(event);
    const typing = (event.target as Element).closest('dialog, [type=number], [type=text]');
    if (!type || typing) return;
    event.preventDefault();
    send({ type });
  }

  function share(): void {
    session.live?.send({ type: 'pause' });
    dialog = 'share';
  }

  async function openFiles(files: File[]): Promise<void> {
    for (const file of files) await session.openFile(file);
  }
</script>

<svelte:window {onkeydown} />

<div class="sandbox">
  <div class="sandbox-bench">
    <div class="sandbox-bar">
      <h1 class="visually-hidden">Sandbox</h1>
      <div class="sandbox-name">
        <input
          bind:this={nameField}
          type="text"
          aria-label="Scene name"
          title="Rename this scene"
          maxlength="200"
          autocomplete="off"
          placeholder="Untitled"
          value={session.report.setup.scene.title ?? ''}
          oninput={(event) => send({ type: 'rename', title: event.currentTarget.value })}
          onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
        />
        <span data-provenance={session.provenance}>
          {session.own && !session.safe ? 'Yours, not saved' : WHOSE[session.provenance]}
        </span>
      </div>
      <button type="button" class="chip" aria-haspopup="dialog" onclick={() => (dialog = 'scenes')}>
        My scenes
      </button>
      <select
        aria-label="Open a preset"
        onchange={({ currentTarget: { value } }) => value && session.choosePreset(value)}
        onblur={(event) => (event.currentTarget.value = '')}
      >
        <option value="">Presets</option>
        {#each Object.entries(PRESETS) as [name, { title }] (name)}
          <option value={name}>{title}</option>
        {/each}
      </select>
      <FilePicker label="Open" take={openFiles} />
      <button type="button" class="chip" onclick={() => session.saveFile()}>Save</button>
      <button type="button" class="chip" aria-haspopup="dialog" onclick={share}>Share</button>
    </div>
    <Tools {session} />
    <div class="sandbox-table">
      <TableFigure
        table={session.table}
        {send}
        onlive={(live) => session.start(live)}
        onreport={session.onFrame}
      />
      <div class={['sandbox-notice', notice && 'showing']} role="status">
        {#if notice}
          <p>{notice.text}</p>
          {#if notice.offer}
            <button type="button" class="chip" onclick={notice.offer.take}>
              {notice.offer.label}
            </button>
          {/if}
          <IconButton icon="close" label="Dismiss" onclick={() => session.dismiss()} />
        {/if}
      </div>
    </div>
  </div>
  <div class="sandbox-side">
    <p class="tip"><b>{label}.</b> {tip}</p>
    <Inspector {session} />
    <WorldSettings {session} />
    <RunPanel {session} />
    <MakeGame {session} />
    <p>
      On the table, the arrow keys move a cursor and Enter uses the tool. Space plays, Delete
      deletes, and + and − zoom. You can drop a scene file anywhere on this page.
    </p>
  </div>
</div>

{#if dialog === 'scenes'}
  <SceneList
    {session}
    {close}
    rename={async () => {
      await tick();
      nameField.focus();
      nameField.select();
    }}
  />
{:else if dialog === 'share'}
  <ShareScene {session} {close} />
{/if}
