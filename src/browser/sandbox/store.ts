// The sandbox's scene across reloads. Each slot holds a scene file, so it shares that format's version.
import { checksum } from '../../kit/share/checksum.ts';
import { parseScene } from '../../physics/scene/parse.ts';
import type { FullScene } from '../../physics/scene/types.ts';
import { writeScene } from '../../physics/scene/write.ts';
import { readStored, setAside, storedKeys, writeStored } from '../platform/storage.ts';

export const OWN_SLOT = 'sandbox:own';
/** What the reader's own scene was before its last change, so that one undo outlives a reload. */
export const EARLIER_SLOT = 'sandbox:earlier';
const VISITS = 'sandbox:visit:';
const MOST_VISITS = 10;

/** Changes to someone else's scene are kept apart from the reader's own, under that link. */
export function visitSlot(fragment: string): string {
  return `${VISITS}${checksum(fragment)}-${fragment.length}`;
}

export function loadSlot(slot: string): FullScene | 'damaged' | null {
  const text = readStored(slot);
  try {
    return text === null ? null : parseScene(text);
  } catch {
    setAside(slot, text ?? '');
    return 'damaged';
  }
}

export function saveSlot(slot: string, scene: FullScene): boolean {
  for (const other of storedKeys(VISITS)
    .filter((key) => key !== slot)
    .slice(MOST_VISITS))
    writeStored(other, null);
  return writeStored(slot, writeScene(scene, { brief: true }));
}
