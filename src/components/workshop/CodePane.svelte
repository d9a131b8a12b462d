<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameEditor } from '../../browser/workshop/editor.ts';
  import type { Vocabulary } from '../../workshop/vocabulary.ts';

  interface Props {
    code: string;
    vocabulary: Vocabulary;
    fault: { line?: number } | null;
    onchange: (code: string) => void;
    onrun: () => void;
    ontoolong: () => void;
  }
  let { code, vocabulary, fault, onchange, onrun, ontoolong }: Props = $props();
  let editor = $state.raw<GameEditor>();
  let parent: HTMLElement;
  let shown = '';

  onMount(() => {
    let gone = false;
    void import('../../browser/workshop/editor.ts').then(({ createGameEditor }) => {
      if (gone) return;
      editor = createGameEditor(parent, {
        code: (shown = code),
        vocabulary,
        onchange: (typed) => onchange((shown = typed)),
        onrun,
        ontoolong,
      });
    });
    return () => {
      gone = true;
      editor?.destroy();
    };
  });

  export function focus(): void {
    editor?.view.focus();
  }

  export function hasFocus(): boolean {
    return editor?.view.hasFocus ?? false;
  }

  // The code also changes from outside: another tab, a restored version, or their own physics.
  $effect(() => {
    if (editor && code !== shown) editor.replace(code);
  });
  $effect(() => editor?.markLine(fault?.line ?? null));
</script>

<div class="code-pane">
  <div class="editor" translate="no" bind:this={parent}>
    {#if !editor}<pre>{code}</pre>{/if}
  </div>
  <p class="code-foot">
    {#if fault?.line}
      {#key fault}
        <button type="button" class="chip" onclick={() => editor?.goToLine(fault?.line ?? 1)}>
          Go to line {fault.line}
        </button>
      {/key}
    {/if}
    <a href="#what-you-can-use">What you can use</a>
    <span class="code-keys">
      <kbd>Ctrl</kbd> <kbd>Enter</kbd> plays it, and <kbd>Esc</kbd> comes back. <kbd>Ctrl</kbd>
      <kbd>Space</kbd> suggests names.
    </span>
  </p>
</div>
