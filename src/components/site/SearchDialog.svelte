<script lang="ts">
  import { search, type Found } from '../../browser/page/search.ts';
  import { count } from '../../kit/text/format.ts';
  import IconButton from '../ui/IconButton.svelte';

  let { close }: { close: () => void } = $props();
  let query = $state('');
  let results = $state.raw<Found[]>([]);
  let status = $state('Try “ball stuck in paddle”, “dot product” or “rope”.');
  let failed = $state(false);
  let dialog: HTMLDialogElement;

  async function look(): Promise<void> {
    const asked = query;
    const found = await search(asked).catch(() => null);
    if (asked !== query) return;
    results = found ?? [];
    failed = !found;
    if (!found)
      status = import.meta.env.DEV
        ? 'The search needs a built site.'
        : 'The search index couldn’t be loaded. Check your connection.';
    else
      status = found.length
        ? count(found.length, 'result')
        : asked.trim() && `Nothing matches “${asked}”.`;
  }

  function onkeydown(event: KeyboardEvent): void {
    const stops = [...dialog.querySelectorAll<HTMLElement>('input, a')];
    const here = stops.indexOf(event.target as HTMLElement);
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way) stops[here + way]?.focus();
    else if (event.key === 'Enter' && here === 0) void (failed ? look() : stops[1]?.click());
    else return;
    event.preventDefault();
  }
</script>

<dialog
  bind:this={dialog}
  class="search"
  aria-label="Search"
  closedby="any"
  onclose={close}
  {onkeydown}
  {@attach (element) => element.showModal()}
>
  <div class="search-row">
    <input
      type="text"
      aria-label="Search the course"
      placeholder="Search the course"
      autocomplete="off"
      bind:value={query}
      oninput={look}
    />
    <IconButton icon="close" label="Close" onclick={() => dialog.close()} />
  </div>
  <p role="status">{status}</p>
  {#if failed}<button type="button" class="chip" onclick={look}>Try again</button>{/if}
  <ol>
    {#each results as { url, kind, title, excerpt } (url)}
      <li>
        <a href={url} onclick={() => dialog.close()}>
          <b>{title}</b>
          <small class="eyebrow">{kind}</small>
          <span>
            {#each excerpt as part, index (index)}{#if index % 2}<mark>
                  {part}
                </mark>{:else}{part}{/if}{/each}
          </span>
        </a>
      </li>
    {/each}
  </ol>
</dialog>
