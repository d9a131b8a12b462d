<script lang="ts">
  import type { SceneSettings } from '../../physics/scene/types.ts';
  import NumberField from '../ui/NumberField.svelte';
  import type { Session } from './session.svelte.ts';

  let { session }: { session: Session } = $props();
  const { scene, material } = $derived(session.report);
  const { gravity, damping, bounds, ballsCollide } = $derived(scene);
  const restitution = $derived(scene.balls[0]?.restitution ?? material.restitution);
  const compliance = $derived(scene.links[0]?.compliance ?? material.compliance);
  const configure = (changes: SceneSettings): void => session.enter({ type: 'configure', changes });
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
      enter={(value) => session.enter({ type: 'setMaterial', name: 'restitution', value })}
    />
  </div>
  <div class="setting">
    <span>Compliance</span><NumberField
      label="Compliance of every link"
      value={compliance}
      enter={(value) => session.enter({ type: 'setMaterial', name: 'compliance', value })}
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
