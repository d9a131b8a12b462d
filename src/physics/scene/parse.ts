import { checkScene, SceneError } from './check.ts';
import { parseLooseJson } from './loose-json.ts';
import type { FullScene } from './types.ts';

export const MOST_SCENE_BYTES = 50_000_000;

export function checkSceneSize(bytes: number): void {
  if (bytes > MOST_SCENE_BYTES)
    throw new SceneError(`The scene is larger than the limit of ${MOST_SCENE_BYTES / 1e6} MB`);
}

/** JSON starts with an ASCII character, so without a byte-order mark a zero gives UTF-16 away. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** UTF-16 that a caller read as UTF-8 has a ruined mark, and a zero beside each character. */
function undoMisreading(text: string): string {
  const bare = text.replace(/^\uFFFD{2}/, '');
  const stripped = bare.replaceAll('\0', '');
  // Any other count, or a ruined character, means that something has been lost for good.
  return bare.length === 2 * stripped.length && !stripped.includes('\uFFFD') ? stripped : text;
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
