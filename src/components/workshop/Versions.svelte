<script lang="ts">
  import { untrack } from 'svelte';
  import type { Project } from '../../progress/project.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { when } from './when.ts';

  interface Props {
    project: Project;
    restore: (code: string) => void;
    close: () => void;
  }
  let { project, restore, close }: Props = $props();
  const { code, versions } = untrack(() => project);
  const earlier = versions.filter((version) => version.code !== code);
  const linesOf = (text: string): string[] => text.split(/\r?\n/);
  const present = new Set(linesOf(code));
  let chosen = $state(0);
  let dialog: HTMLDialogElement;

  function restoreChosen(): void {
    restore(earlier[chosen].code);
    dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class="versions"
  aria-label="Earlier versions"
  closedby="any"
  onclose={close}
  {@attach (element) => element.showModal()}
>
  <div class="share">
    <header>
      <h2>Earlier versions</h2>
      <IconButton icon="close" label="Close" onclick={() => dialog.close()} />
    </header>
    {#if earlier.length}
      <div class="row">
        <select aria-label="Version" bind:value={chosen}>
          {#each earlier as { at, merged }, index (index)}
            <option value={index}>{when(at, 'medium')}{merged ? ', from another copy' : ''}</option>
          {/each}
        </select>
        <button type="button" class="chip primary" onclick={restoreChosen}>Restore</button>
      </div>
      {#key chosen}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div
          class="version-code"
          role="region"
          aria-label="Its code"
          translate="no"
          tabindex="0"
          {@attach (box) => box.querySelector('mark')?.scrollIntoView({ block: 'center' })}
        >
          {#each linesOf(earlier[chosen].code) as line, index (index)}
            <svelte:element this={present.has(line) ? 'div' : 'mark'}>{line}</svelte:element>
          {/each}
        </div>
      {/key}
      <p>
        The marked lines aren’t in your game now. If you restore this, what you have now becomes an
        earlier version.
      </p>
    {:else}
      <p>There are none yet. One is kept each time you run, and every few minutes as you type.</p>
    {/if}
  </div>
</dialog>
