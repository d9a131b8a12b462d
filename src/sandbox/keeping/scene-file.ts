import { SceneError } from '../../physics/scene/check.ts';
import { checkSceneSize, parseScene } from '../../physics/scene/parse.ts';
import { nameOf, setupOf, titled, type Setup } from '../setup.ts';

function parse(bytes: Uint8Array): Setup {
  try {
    return setupOf(parseScene(bytes));
  } catch (error) {
    // The library's advice on a file that isn't text is for programmers.
    if (!(error instanceof SceneError && error.message.includes('parseScene'))) throw error;
    throw new SceneError(
      'It looks like a picture or some other kind of file. The sandbox opens the .json files that Save makes',
    );
  }
}

/** Throws a SceneError, written for the reader. A scene with no title takes the file's name. */
export async function readSceneFile(file: File): Promise<Setup> {
  checkSceneSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new SceneError('It couldn’t be read');
  const setup = parse(new Uint8Array(buffer));
  return setup.scene.title ? setup : titled(setup, file.name.replace(/\.json$/i, ''));
}

/** Without an ending. */
export function fileNameOf(setup: Setup): string {
  const words = nameOf(setup)
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\d]+/gu);
  return words?.join('-').slice(0, 60) ?? 'scene';
}
