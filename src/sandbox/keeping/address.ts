// What the fragment of an address asks the sandbox, or its embed, to open.
import { checksum } from '../../kit/share/checksum.ts';
import { PermalinkError } from '../../kit/share/permalink.ts';
import type { Provenance } from '../../kit/share/provenance.ts';
import { PRESETS, presetScene } from '../presets.ts';
import { readScenePermalink } from '../scene-permalink.ts';
import { setupOf, type Setup } from '../setup.ts';

/** Someone else's scene. */
export interface Visit {
  readonly provenance: Exclude<Provenance, 'own'>;
  readonly setup: Setup;
  readonly step: number;
  /** Stands for the link, in the scenes that the reader makes from it. */
  readonly origin: string;
}

const originOf = (fragment: string): string => `${checksum(fragment)}-${fragment.length}`;

export function presetVisit(name: string): Visit {
  const origin = originOf(`#preset=${name}`);
  return { provenance: 'preset', setup: setupOf(presetScene(name)), step: 0, origin };
}

/** Null if it names no scene. Throws a PermalinkError, written for the reader, if it can't be used. */
export async function visitAt(address: string): Promise<Visit | null> {
  // A link at the end of a sentence often takes the punctuation with it.
  const fragment = address.replace(/[.,;:!?)\]]+$/, '');
  const [, preset, state] = /^#(?:preset=(.*)|scene\/?(.*))$/s.exec(fragment) ?? [];
  if (state !== undefined) {
    const { scene, step } = await readScenePermalink(state);
    return { provenance: 'link', setup: setupOf(scene), step, origin: originOf(fragment) };
  }
  if (preset === undefined) return null;
  if (Object.hasOwn(PRESETS, preset)) return presetVisit(preset);
  throw new PermalinkError('This link names a scene that the sandbox doesn’t have');
}
