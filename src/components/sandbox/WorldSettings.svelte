<script lang="ts">
  import { checkFields } from '../../physics/scene/check.ts';
  import { FORMAT } from '../../physics/scene/format.ts';
  import type { SceneSettings } from '../../physics/scene/types.ts';
  import NumberField from './NumberField.svelte';
  import type { Session } from './session.svelte.ts';

  let { session }: { session: Session } = $props();
  const { bench } = $derived(session);
  const { gravity, damping, bounds, ballsCollide, restitution, compliance } = $derived.by(() => {
    void session.revision;
    const { scene, material } = bench;
    return {
      ...scene,
      restitution: scene.balls[0]?.restitution ?? material.restitution,
      compliance: scene.links[0]?.compliance ?? material.compliance,
    };
  });

  function edit(change: Parameters<typeof bench.edit>[0]): void {
    session.message = '';
    session.act(() => bench.edit(change), 'That wasn’t changed: ');
  }
  const configure = (changes: SceneSettings): void => edit((world) => world.configure(changes));

  /** For every ball or link there is, and for those to come. */
  function setMaterial(kind: 'balls' | 'links', changes: Partial<typeof bench.material>): void {
    edit((world) => {
      checkFields(
        changes,
        Object.fromEntries(
          Object.keys(changes).map((name) => [name, FORMAT.items[kind].fields[name]]),
        ),
        '',
      );
      for (let index = 0; index < world.count(kind); index++) world.set(kind, index, changes);
      Object.assign(bench.material, changes);
    });
  }
</script>

<section aria-labelledby="world-settings">
  <h2 id="world-settings" class="eyebrow">The whole scene</h2>
  <div class="setting">
    <span>Gravity</span>
    <NumberField
      label="Gravity x"
      value={gravity.x}
      enter={(x) => configure({ gravity: { ...gravity, x } })}
    />
    <NumberField
      label="Gravity y"
      value={gravity.y}
      enter={(y) => configure({ gravity: { ...gravity, y } })}
    />
  </div>
  <div class="setting">
    <span>Restitution</span><NumberField
      label="Restitution of every ball"
      value={restitution}
      enter={(typed) => setMaterial('balls', { restitution: typed })}
    />
  </div>
  <div class="setting">
    <span>Compliance</span><NumberField
      label="Compliance of every link"
      value={compliance}
      enter={(typed) => setMaterial('links', { compliance: typed })}
    />
  </div>
  <div class="setting">
    <span>Damping</span><NumberField
      label="Damping"
      value={damping}
      enter={(typed) => configure({ damping: typed })}
    />
  </div>
  <label class="switch">
    <input
      type="checkbox"
      checked={!!bounds}
      onchange={(event) =>
        configure({
          bounds: event.currentTarget.checked ? { width: 800, height: 480 } : undefined,
        })}
    />Walls
  </label>
  <label class="switch">
    <input
      type="checkbox"
      checked={ballsCollide}
      onchange={(event) => configure({ ballsCollide: event.currentTarget.checked })}
    />Balls hit each other
  </label>
</section>
