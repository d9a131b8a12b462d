<script lang="ts">
  import type { Drawing, View } from '../../kit/draw/shape-types.ts';
  import { sketch } from '../../kit/render/sketch.ts';
  import { paintSvg } from '../../kit/render/svg-painter.ts';

  let { drawing, view, title }: { drawing: Drawing; view: View; title: string } = $props();
  const id = $props.id();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the painter escapes all text -->
<div class="sketch" translate="no">{@html paintSvg(sketch(drawing, view, 340), { id, title })}</div>
