<script lang="ts">
  import { markupHtml } from '../../kit/text/markup.ts';

  let { text }: { text: string } = $props();
</script>

<!-- A translator swaps text nodes for its own. In an element of its own, new text replaces those too. -->
<!-- eslint-disable-next-line svelte/no-at-html-tags -- markupHtml escapes all text -->
<span>{@html markupHtml(text)}</span>
