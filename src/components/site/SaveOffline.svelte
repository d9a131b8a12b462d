<script lang="ts">
  import { onMount } from 'svelte';
  import { num } from '../../kit/text/format.ts';
  import { siteHref } from '../../site/routes.ts';

  const MESSAGES = {
    checking: '',
    unsaved: 'The course isn’t saved on this device.',
    saving: 'Saving. Keep this page open.',
    saved: 'Saved. Every lesson, game and exercise, and the search, now work here with no network.',
    failed:
      'Saving failed part of the way through, and nothing was kept. Check your connection and free space, then try again.',
    impossible:
      'This browser can’t save the course here. It needs an https address, and not a private window.',
  };
  const scope = siteHref('/');
  let status = $state<keyof typeof MESSAGES>('checking');
  let bytes = $state(0);
  let saved = $state(0);

  async function ours(): Promise<ServiceWorkerRegistration | undefined> {
    const registration = await navigator.serviceWorker.getRegistration(scope);
    return registration?.scope === location.origin + scope ? registration : undefined;
  }

  async function check(): Promise<void> {
    const isSaved = !!(await ours())?.active;
    if (!isSaved)
      ({ bytes } = (await (await fetch(siteHref('/offline.json'))).json()) as { bytes: number });
    status = isSaved ? 'saved' : 'unsaved';
  }
  onMount(() => void check().catch(() => (status = 'impossible')));

  async function save(): Promise<void> {
    [status, saved] = ['saving', 0];
    const progress = new BroadcastChannel(`carom ${location.origin}${scope}`);
    progress.onmessage = ({ data }: MessageEvent<number>) => (saved = data);
    // Asks the browser not to throw the course away when space runs short.
    void navigator.storage?.persist?.();
    const registration = await navigator.serviceWorker
      .register(siteHref('/sw.js'), { scope })
      .catch(() => null);
    const worker = registration?.installing ?? registration?.active;
    const settle = (): void => {
      if (worker && worker.state !== 'activated' && worker.state !== 'redundant') return;
      status = worker?.state === 'activated' ? 'saved' : 'failed';
      progress.close();
    };
    worker?.addEventListener('statechange', settle);
    settle();
  }

  async function remove(): Promise<void> {
    await (await ours())?.unregister();
    const names = (await caches.keys()).filter((name) =>
      name.startsWith(`carom ${location.origin}${scope} `),
    );
    await Promise.all(names.map((name) => caches.delete(name)));
    location.reload();
  }
</script>

<div class="save-offline">
  {#if status === 'saved'}
    <button type="button" class="chip" onclick={remove}>Remove the saved copy</button>
  {:else}
    <button
      type="button"
      class="chip primary"
      disabled={status !== 'unsaved' && status !== 'failed'}
      onclick={save}
    >
      Save the whole course{bytes ? ` (${num(bytes / 1e6, 1)} MB)` : ''}
    </button>
  {/if}
  {#if status === 'saving'}<progress aria-label="Saving the course" max={bytes} value={saved}
    ></progress>{/if}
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
  progress {
    display: block;
    width: 100%;
    margin-top: 0.8rem;
    accent-color: var(--measure);
  }
  p {
    margin-bottom: 0;
  }
</style>
