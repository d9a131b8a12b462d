<script lang="ts">
  import { untrack } from 'svelte';
  import { LONGEST_SAFE_PERMALINK } from '../../kit/share/permalink.ts';
  import type { NamedGame } from '../../workshop/game-file.ts';
  import { fitsInLink, writeGameLink } from '../../workshop/links/game-link.ts';
  import PermalinkDialog from '../ui/PermalinkDialog.svelte';

  let { game, save, close }: { game: NamedGame; save: () => void; close: () => void } = $props();

  async function linkTo(shared: NamedGame): Promise<string | null> {
    if (!fitsInLink(shared)) return null;
    const link = `${location.origin}${location.pathname}#game/${await writeGameLink(shared)}`;
    return link.length <= LONGEST_SAFE_PERMALINK ? link : null;
  }
  const made = untrack(() => linkTo(game));
</script>

{#await made then link}
  <PermalinkDialog
    title="Share this game"
    {link}
    {close}
    longestScannable={LONGEST_SAFE_PERMALINK}
    opens="your game as it is now, ready to play"
    warning={link
      ? ''
      : 'This game’s link would be over 2,000 characters long, and chat and school systems cut such links. Send it as a file instead: it plays in a browser, with no network.'}
  >
    <div class="row">
      <button type="button" class={['chip', !link && 'primary']} onclick={save}>
        Save as a file
      </button>
    </div>
  </PermalinkDialog>
{/await}
