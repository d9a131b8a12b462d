<script lang="ts">
  import { parseRuns } from '../../kit/text.ts';

  let { text }: { text: string } = $props();
</script>

{#each parseRuns(text) as run, index (index)}{#if run.font === 'sans'}{run.text}{:else}<span
      class={['run', run.font, run.shift > 0 && 'sub', run.shift < 0 && 'sup', run.hat && 'hat']}
    >
      {run.text}
    </span>{/if}{/each}
