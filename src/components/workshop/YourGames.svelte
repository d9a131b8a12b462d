<script lang="ts">
  import { tick } from 'svelte';
  import type { Desk } from '../../browser/workshop/desk.ts';
  import type { Project } from '../../progress/project.ts';
  import Markup from '../ui/Markup.svelte';
  import { when } from './when.ts';

  let { desk, projects }: { desk: Desk; projects: [string, Project][] } = $props();
  const kept = $derived(projects.filter(([, { deleted }]) => !deleted));
  const binned = $derived(projects.filter(([, { deleted }]) => deleted));
  let binOpen = $state(false);
  let erasing = $state('');
  let section = $state<HTMLElement>();

  /** The button that was pressed goes away, so the focus follows the game to its new row. */
  async function move(id: string, deleted: boolean): Promise<void> {
    desk.setDeleted(id, deleted);
    binOpen ||= deleted;
    await tick();
    section?.querySelector<HTMLElement>(`[data-id="${id}"] :is(a, button)`)?.focus();
  }

  function erase(id: string): void {
    if (erasing !== id) return void (erasing = id);
    desk.erase(id);
    section?.focus();
  }
</script>

{#if projects.length}
  <section class="your-games" aria-label="Your games" tabindex="-1" bind:this={section}>
    <h2>Your games</h2>
    <ul>
      {#each kept as [id, project] (id)}
        <li data-id={id}>
          <a href="#project={id}" translate="no">{project.name}</a>
          <span class="quiet"><Markup text={when(project.saved)} /></span>
          <button
            type="button"
            class="text-button"
            aria-label="Copy {project.name}"
            onclick={() => desk.add(project)}
          >
            Copy
          </button>
          <button
            type="button"
            class="text-button"
            aria-label="Delete {project.name}"
            onclick={() => move(id, true)}
          >
            Delete
          </button>
        </li>
      {/each}
    </ul>
    {#if binned.length}
      <details bind:open={binOpen}>
        <summary>Deleted games</summary>
        <ul>
          {#each binned as [id, { name }] (id)}
            <li data-id={id}>
              <span translate="no">{name}</span>
              <button
                type="button"
                class="text-button"
                aria-label="Bring back {name}"
                onclick={() => move(id, false)}
              >
                Bring back
              </button>
              <button
                type="button"
                class="text-button"
                onclick={({ detail }) => detail < 2 && erase(id)}
                onblur={() => (erasing = '')}
              >
                <Markup
                  text={erasing === id ? 'Press again: it can’t be undone' : 'Erase for ever'}
                />
              </button>
            </li>
          {/each}
        </ul>
      </details>
    {/if}
  </section>
{/if}
