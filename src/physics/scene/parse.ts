import { checkScene, SceneError } from './check.ts';
import { decodeText, undoMisreading } from './guess-encoding.ts';
import { parseLooseJson } from './loose-json.ts';
import type { FullScene } from './types.ts';

export const MOST_SCENE_BYTES = 50_000_000;

export function checkSceneSize(bytes: number): void {
  if (bytes > MOST_SCENE_BYTES)
    throw new SceneError(`The scene is larger than the limit of ${MOST_SCENE_BYTES / 1e6} MB`);
}

/** Reads a scene file, as text or as its bytes. Throws a SceneError that names the cause and place. */
export function parseScene(file: string | Uint8Array): FullScene {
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
  const value = parseLooseJson(text);
  // Editors use this field to find the JSON Schema.
  if (typeof (value as { $schema?: unknown } | null)?.$schema === 'string')
    delete (value as { $schema?: unknown }).$schema;
  return checkScene(value);
}
