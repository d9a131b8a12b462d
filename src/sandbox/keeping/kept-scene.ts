// One of the reader's scenes, as it is stored. docs/formats.md gives the format.
import { checkScene } from '../../physics/scene/check-scene.ts';
import { checkFields, SceneError } from '../../physics/scene/check.ts';
import { BASIC_FORMAT } from '../../physics/scene/format.ts';
import { writeScene } from '../../physics/scene/write.ts';
import { checkMaterial, type Setup } from '../setup.ts';

const VERSION = 1;

export interface KeptScene {
  /** When it was last changed, in milliseconds since 1970. */
  readonly saved: number;
  /** The preset or link that it began as. */
  readonly origin?: string;
  readonly setup: Setup;
  /** Before its last change, so that one undo outlives a reload. */
  readonly earlier?: Setup;
}

export class NewerSceneError extends Error {}

const brief = (setup?: Setup): object | undefined =>
  setup && { ...setup, scene: JSON.parse(writeScene(setup.scene, { brief: true })) };

export function writeKeptScene(kept: KeptScene): string {
  const { setup, earlier } = kept;
  return JSON.stringify({
    version: VERSION,
    ...kept,
    setup: brief(setup),
    earlier: brief(earlier),
  });
}

function checkSetup(setup: Setup): Setup {
  const { room, breakingStrain, pinned } = setup;
  const { items, settings } = BASIC_FORMAT;
  const rules = { room: settings.bounds, breakingStrain: items.links.fields.breakingStrain };
  checkFields({ room, breakingStrain }, rules, '');
  checkScene({ version: 1, balls: pinned.map(({ ball }) => ball) });
  return { ...setup, scene: checkScene(setup.scene), material: checkMaterial(setup.material) };
}

/** Throws if it is damaged, or a NewerSceneError if a later release wrote it. */
export function parseKeptScene(text: string): KeptScene {
  const { version, saved, origin, setup, earlier } = JSON.parse(text);
  if (version > VERSION) throw new NewerSceneError();
  if (version !== VERSION || !Number.isFinite(saved)) throw new SceneError('Not a kept scene');
  return { saved, origin, setup: checkSetup(setup), earlier: earlier && checkSetup(earlier) };
}
