<script lang="ts">
  import { workshopLink } from '../../browser/sandbox/sharing.ts';
  import type { Session } from './session.svelte.ts';

  let { session }: { session: Session } = $props();

  async function open(): Promise<void> {
    location.assign(await workshopLink(session.report.setup.scene));
  }
</script>

<section aria-labelledby="make-game">
  <h2 id="make-game" class="eyebrow">Make a game</h2>
  <p>The workshop turns a copy of this scene into code, ready for your own rules and a score.</p>
  <div class="chips">
    <button type="button" class="chip" onclick={open}>Open in the workshop</button>
  </div>
</section>
