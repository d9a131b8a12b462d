<script lang="ts">
  import { onMount, tick } from 'svelte';
  import {
    courseSize,
    isSaved,
    removeCourse,
    saveCourse,
  } from '../../browser/platform/saved-course.ts';
  import { num } from '../../kit/text/format.ts';

  const FAILURES = {
    network: 'The site couldn’t be reached, so the course isn’t saved. Check your connection.',
    stalled: 'The site stopped answering, so the course isn’t saved. Check your connection.',
    missing:
      'The site didn’t hand over one of its files, so the course isn’t saved. It may be in the middle of an update.',
    changed:
      'A file arrived altered, so the course isn’t saved. The site may be in the middle of an update, or this network may change pages.',
    full: 'This device has too little free space, so the course isn’t saved.',
    forbidden:
      'This browser isn’t letting Carom save the course. A private window or blocked site data can cause that.',
    unknown: 'The browser stopped saving part of the way through, so the course isn’t saved.',
  };
  const MESSAGES = {
    ...FAILURES,
    checking: '',
    unsaved: 'The course isn’t saved on this device.',
    cancelled: 'Cancelled. The course isn’t saved on this device.',
    saving: 'Saving. Keep this page open.',
    saved: 'Saved. Every lesson, game and exercise, and the search, now work here with no network.',
    asking:
      'Remove it? You will need a connection to open any page, or to save the course again. Your progress stays.',
    insecure: 'A browser can save the course only from an https address.',
  };
  let status = $state<keyof typeof MESSAGES>('checking');
  let bytes = $state<number | null>(null);
  let share = $state(0);
  let saving: AbortController | undefined;
  let buttons: HTMLElement | null = null;

  async function check(): Promise<void> {
    if (!isSecureContext) return void (status = 'insecure');
    const saved = await isSaved().catch(() => null);
    if (status === 'saving') return;
    if (saved === null) status = 'forbidden';
    else if (saved === true) status = 'saved';
    else if (saved) await save(saved);
    else {
      status = 'unsaved';
      bytes ??= await courseSize();
      if (bytes === null && status === 'unsaved') status = 'network';
    }
  }
  onMount(() => void check());

  async function save(worker?: ServiceWorker): Promise<void> {
    const { signal } = (saving = new AbortController());
    [status, share] = ['saving', 0];
    const failure = await saveCourse({ worker, signal, onProgress: (done) => (share = done) });
    // Cancel may have come too late to stop it.
    if (!signal.aborted || !failure) status = failure ?? 'saved';
  }

  function cancel(): void {
    saving?.abort();
    status = 'cancelled';
  }

  /** The pressed button gives way to another, which takes the focus. */
  async function press(act: () => unknown): Promise<void> {
    await act();
    await tick();
    buttons?.querySelector('button')?.focus();
  }

  /** Another tab may have saved or cleared it meanwhile. */
  function onvisibilitychange(): void {
    if (!document.hidden && (status === 'saved' || status === 'unsaved')) void check();
  }
</script>

<svelte:document {onvisibilitychange} />

{#snippet button(label: string, act: () => unknown, primary = false)}
  <button
    type="button"
    class={['chip', { primary }]}
    disabled={status === 'checking' || status === 'insecure'}
    onclick={() => press(act)}
  >
    {label}
  </button>
{/snippet}

<div class="save-offline">
  <div class="buttons" bind:this={buttons}>
    {#if status === 'saved'}
      {@render button('Remove the saved copy', () => (status = 'asking'))}
    {:else if status === 'asking'}
      {@render button('No, keep the saved copy', check, true)}
      {@render button('Remove it', () => removeCourse().finally(check))}
    {:else if status === 'saving'}
      <progress aria-label="Saving the course" value={share}></progress>
      {@render button('Cancel', cancel)}
    {:else if status in FAILURES}
      {@render button('Try again', () => void save(), true)}
    {:else}
      {@render button(
        `Save the whole course${bytes ? ` (${num(bytes / 1e6, 1)} MB)` : ''}`,
        () => void save(),
        true,
      )}
    {/if}
  </div>
  <p role="status">{MESSAGES[status]}</p>
</div>

<style>
  .save-offline {
    min-height: 8.5rem;
    padding: 1.1rem;
    border-radius: 12px;
    background: var(--panel);
    font: 0.9375rem/1.45 var(--sans);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.8rem;
    align-items: center;
  }
  progress {
    flex: 1;
    accent-color: var(--measure);
  }
  p {
    margin-bottom: 0;
  }
</style>
