<script lang="ts">
  import { TOOLS, type Tool } from '../../sandbox/tools.ts';
  import IconButton from '../ui/IconButton.svelte';
  import type { Session } from './session.svelte.ts';

  let { session }: { session: Session } = $props();
  const { tool, snap, canUndo, canRedo } = $derived(session.report);
  const { send } = $derived(session);
</script>

<div class="sandbox-tools">
  <div class="options" role="group" aria-label="Tool">
    {#each Object.entries(TOOLS) as [name, { label }] (name)}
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
    <IconButton icon="minus" label="Zoom out" onclick={() => send({ type: 'zoom', factor: 0.8 })} />
    <IconButton icon="plus" label="Zoom in" onclick={() => send({ type: 'zoom', factor: 1.25 })} />
    <IconButton icon="fit" label="Fit the scene" onclick={() => send({ type: 'fit' })} />
  </div>
</div>
