<script lang="ts">
  import { parseRuns } from '../../kit/text.ts';

  let { text }: { text: string } = $props();
  // A line may break before an operator, but not after one, nor inside a pair.
  const unbroken = (maths: string): string => maths.replace(/([,=+−×÷<>≤≥]) /g, '$1\u00a0');
</script>

{#each parseRuns(text) as run, index (index)}{#if run.font === 'sans'}{run.text}{:else}<span
      class={['run', run.font, run.shift > 0 && 'sub', run.shift < 0 && 'sup', run.hat && 'hat']}
    >
      {run.font === 'mono' ? run.text : unbroken(run.text)}
    </span>{/if}{/each}
