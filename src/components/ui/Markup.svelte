<script lang="ts">
  import { markupHtml } from '../../kit/text/markup.ts';

  let { text }: { text: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- markupHtml escapes all text -->
{@html markupHtml(text)}
