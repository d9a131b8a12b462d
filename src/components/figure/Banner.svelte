<script lang="ts">
  import type { Banner } from '../../kit/define/game.ts';
  import type { Send } from '../../kit/run/actions.ts';
  import GameButtons from './GameButtons.svelte';

  let { banner, send }: { banner: Banner | null; send: Send } = $props();
</script>

<!-- Hidden and not removed, so that a screen reader is listening when its words change. -->
<div class="banner" hidden={!banner}>
  <div role="status">
    <strong>{banner?.title}</strong>
    <p>{banner?.text}</p>
  </div>
  <GameButtons buttons={banner?.buttons ?? []} {send} once />
</div>
