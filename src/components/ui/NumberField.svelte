<script lang="ts">
  import { onDestroy } from 'svelte';

  interface Props {
    label: string;
    /** Null when it stands for several things whose values differ. */
    value: number | null;
    enter: (value: number) => void;
  }
  let { label, value, enter }: Props = $props();
  let input: HTMLInputElement;
  /** What is being typed stays put even while the figure moves, and keeps the thing that it is for. */
  let draft = $state.raw<{ text: string; enter: Props['enter'] } | null>(null);

  function commit(): void {
    const typed = draft;
    if (!typed || !Number.isFinite(input.valueAsNumber)) return;
    draft = null;
    typed.enter(input.valueAsNumber);
  }

  function onchange(): void {
    commit();
    input.setCustomValidity(draft ? 'Type a number, such as 2.5 or -3.' : '');
    if (draft) input.reportValidity();
  }

  // A press elsewhere acts before this field hears that it has been left, so the value goes in first.
  $effect(() => {
    if (!draft) return;
    const typing = new AbortController();
    const options = { capture: true, signal: typing.signal };
    for (const type of ['pointerdown', 'drop', 'pagehide'])
      addEventListener(type, ({ target }) => target !== input && commit(), options);
    return () => typing.abort();
  });
  onDestroy(() => (draft = null));
</script>

<input
  bind:this={input}
  type="number"
  step="any"
  autocomplete="off"
  aria-label={label}
  placeholder={value === null ? 'mixed' : undefined}
  value={draft?.text ?? String(value ?? '')}
  oninput={() => (draft = { text: input.value, enter: draft?.enter ?? enter })}
  {onchange}
  onkeydown={({ key }) => key === 'Escape' && (draft = null)}
  onblur={() => {
    commit();
    draft = null;
    input.setCustomValidity('');
  }}
/>
