<script lang="ts">
  import type { SceneSettings } from '../../physics/scene/types.ts';
  import { configure, setMaterial, setWalls } from '../../sandbox/edits.ts';
  import { sharedMaterial } from '../../sandbox/setup.ts';
  import type { Session } from './session.svelte.ts';
  import Setting from './Setting.svelte';

  let { session }: { session: Session } = $props();
  const { setup } = $derived(session.report);
  const { gravity, damping, bounds, ballsCollide, bodies, sleep = true } = $derived(setup.scene);
  const set = (changes: SceneSettings): void => session.edit((now) => configure(now, changes));
  const MATERIALS = [
    ['restitution', 'Restitution', 'ball'],
    ['compliance', 'Compliance', 'link'],
  ] as const;
</script>

<section aria-labelledby="world-settings">
  <h2 id="world-settings" class="eyebrow">The whole scene</h2>
  <Setting name="Gravity" value={gravity} set={(gravity) => set({ gravity })} />
  {#each MATERIALS as [field, name, thing] (field)}
    <Setting
      {name}
      label="{name} of every {thing}"
      value={sharedMaterial(setup, field)}
      set={(value) => session.edit((now) => setMaterial(now, field, value))}
    />
  {/each}
  <Setting name="Damping" value={damping} set={(damping) => set({ damping })} />
  <Setting
    name="Balls hit each other"
    value={ballsCollide}
    set={(ballsCollide) => set({ ballsCollide })}
  />
  {#if bodies}
    <Setting name="Bodies at rest sleep" value={sleep} set={(sleep) => set({ sleep })} />
  {/if}
  <Setting name="Walls" value={!!bounds} set={(on) => session.edit((now) => setWalls(now, on))} />
  {#if bounds}<Setting name="Room" value={bounds} set={(bounds) => set({ bounds })} />{/if}
</section>
