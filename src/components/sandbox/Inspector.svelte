<!-- The selection's fields, as the scene format lists them. -->
<script lang="ts">
  import { pair } from '../../kit/text/format.ts';
  import type { Vec2 } from '../../physics/math/vector.ts';
  import { BASIC_FORMAT } from '../../physics/scene/format.ts';
  import { setBreakable, setItem } from '../../sandbox/edits.ts';
  import { ITEM_NAMES, type Pick } from '../../sandbox/picking.ts';
  import type { Session } from './session.svelte.ts';
  import Setting from './Setting.svelte';

  let { session }: { session: Session } = $props();
  const { selected, setup } = $derived(session.report);
  const words = (name: string): string =>
    name
      .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      .replace(/^./, (letter) => letter.toUpperCase());
  const change = (item: Pick, changes: object): void =>
    session.edit((now) => setItem(now, item, changes));
  const setter = (item: Pick, name: string) => (value: unknown) => change(item, { [name]: value });
</script>

<section aria-labelledby="inspector">
  <h2 id="inspector" class="eyebrow">
    {selected ? `${ITEM_NAMES[selected.kind]} ${selected.index}` : 'Selection'}
    {#if selected && session.underWay}at the start{/if}
  </h2>
  {#if selected}
    {const { kind, index } = $derived(selected)}
    {const fields: Record<string, unknown> = $derived({ ...setup.scene[kind][index] })}
    {const now = $derived(selected.now as { position?: Vec2; velocity?: Vec2 } | null)}
    {#each Object.keys(BASIC_FORMAT.items[kind].fields).filter((name) => fields[name] !== undefined) as name (name)}
      <Setting name={words(name)} value={fields[name]} set={setter(selected, name)} />
    {/each}
    {#if kind === 'links'}
      <Setting
        name="Can break"
        value={fields.breakingStrain !== undefined}
        set={(on) => session.edit((before) => setBreakable(before, index, on))}
      />
    {/if}
    {#if !now}
      <p>It has broken in this run.</p>
    {:else if session.underWay && !session.playing && now.position && now.velocity}
      <p>Now at {pair(now.position, 2)}, with a velocity of {pair(now.velocity, 2)}.</p>
    {/if}
    <div class="chips">
      <button type="button" class="chip" onclick={() => session.send({ type: 'delete' })}>
        Delete
      </button>
      {#if fields.hangsFrom}
        <button
          type="button"
          class="chip"
          onclick={() => change(selected, { hangsFrom: undefined, stringLength: undefined })}
        >
          Untie
        </button>
      {/if}
    </div>
  {:else}
    <p>Choose Select and press on something to type its exact values.</p>
  {/if}
</section>
