import { checkScene } from './check-scene.ts';
import { SceneError, shown } from './check.ts';
import { decodeText, undoMisreading } from './guess-encoding.ts';
import { parseLooseJson } from './loose-json.ts';
import type { FullScene } from './types.ts';

export const MOST_SCENE_BYTES = 50_000_000;

export function checkSceneSize(bytes: number): void {
  if (bytes > MOST_SCENE_BYTES)
    throw new SceneError(`The scene is larger than the limit of ${MOST_SCENE_BYTES / 1e6} MB`);
}

function bytesOf(source: ArrayBufferView | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  // Not `instanceof`, which fails for a buffer from another window.
  if (typeof source?.byteLength === 'number') return new Uint8Array(source);
  throw new SceneError(
    `parseScene reads a file’s text or bytes, not ${shown(source)}. A scene object goes straight to new World.`,
  );
}

/** Reads a scene file, as text or as its bytes. Throws a SceneError that names the cause and place. */
export function parseScene(source: string | ArrayBufferView | ArrayBuffer): FullScene {
  const file = typeof source === 'string' ? source : bytesOf(source);
  checkSceneSize(file.length);
  const text = (typeof file === 'string' ? undoMisreading(file) : decodeText(file)).replace(
    /^\uFEFF/,
    '',
  );
  if (text.includes('\0'))
    throw new SceneError(
      'The scene isn’t plain text. If it is UTF-16, pass its bytes to parseScene.',
    );
  if (text.trim() === '') throw new SceneError('The scene is empty');
  return checkScene(parseLooseJson(text));
}
