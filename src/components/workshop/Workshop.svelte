<!-- Follows the address to a game, or else shows the reader's games and the starters. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { askToPersist } from '../../browser/progress/persistence.ts';
  import { Desk, type DeskReport } from '../../browser/workshop/desk.ts';
  import { gameInFile } from '../../browser/workshop/open-file.ts';
  import { destinationOf } from '../../browser/workshop/opening.ts';
  import type { Project } from '../../progress/project.ts';
  import type { Vocabulary } from '../../workshop/vocabulary.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import Bench from './Bench.svelte';
  import YourGames from './YourGames.svelte';

  interface Props {
    vocabulary: Vocabulary;
    heading?: Snippet;
    starters?: Snippet;
    help?: Snippet;
  }
  let { vocabulary, heading, starters, help }: Props = $props();
  let desk = $state.raw<Desk>();
  let report = $state.raw<DeskReport>({ work: null, opening: 0, notice: '', isSafe: true });
  let projects = $state.raw<[string, Project][]>([]);
  let root: HTMLElement;
  let asked = 0;
  const notice = $derived(report.notice);
  const sentence = (error: unknown): string => (error as Error).message.replace(/\.?$/, '.');

  function show(next: DeskReport): void {
    const { work } = (report = next);
    if (!work) projects = desk?.shelf.list() ?? [];
    if (work?.provenance !== 'own') return;
    // So that a reload comes back to their game, and not to the starter or link that it began as.
    const address = `#project=${work.id}`;
    if (address === addressed) return;
    history.replaceState(null, '', (addressed = address));
  }
  let addressed = '';

  async function followAddress(): Promise<void> {
    const mine = ++asked;
    const { hash } = location;
    try {
      const found = await destinationOf(hash);
      if (mine !== asked) return;
      // An anchor in the page, such as the skip link's, leaves the game open.
      if (!found && report.opening && document.getElementById(hash.slice(1)))
        return history.replaceState(null, '', addressed || location.pathname);
      addressed = hash;
      if (!found) desk?.close();
      else if (found.provenance === 'own') desk?.openOwn(found.id);
      else desk?.visit(found.provenance, found.game);
    } catch (error) {
      if (mine === asked) desk?.close(sentence(error));
    }
    if (mine === 1) return;
    await tick();
    scrollTo(0, 0);
    root.querySelector<HTMLElement>('h1')?.focus({ preventScroll: true });
  }

  async function openFiles([file]: File[]): Promise<void> {
    if (!file || !desk) return;
    try {
      location.hash = `project=${desk.add(await gameInFile(file))}`;
    } catch (error) {
      desk.say(`${file.name} wasn’t opened. ${sentence(error)}`);
    }
  }

  onMount(() => {
    desk = new Desk(show);
    void followAddress();
  });
  $effect(() => {
    if (report.work?.provenance === 'own') void askToPersist();
  });
</script>

<svelte:window
  onhashchange={followAddress}
  onstorage={() => desk?.follow()}
  onpageshow={({ persisted }) => persisted && desk?.follow()}
  onbeforeunload={(event) => report.isSafe || event.preventDefault()}
/>

<div
  class={['workshop', !report.work && 'choosing']}
  data-ready={report.opening ? '' : undefined}
  bind:this={root}
>
  <div class="workshop-notices" role="status">
    {#if !report.isSafe}
      <p class="notice">
        This browser’s storage is full or blocked, so your latest changes will be forgotten when you
        close this tab. Download the game to keep it, or erase an old one to make room.
      </p>
    {/if}
    {#key notice}{#if notice}<p class="notice">{notice}</p>{/if}{/key}
  </div>
  {#if desk && report.work}
    {#key report.opening}
      <Bench {desk} work={report.work} isSafe={report.isSafe} {vocabulary} />
    {/key}
  {:else}
    {@render heading?.()}
    {#if desk}<YourGames {desk} {projects} />{/if}
    {@render starters?.()}
  {/if}
  <p class="workshop-open quiet needs-script">
    <FilePicker label="Open" take={openFiles} />
    <span>a game that was downloaded from here, or a file of JavaScript.</span>
  </p>
  <div class="workshop-help">{@render help?.()}</div>
</div>
