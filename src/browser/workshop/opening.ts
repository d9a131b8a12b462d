// What an address or a file asks the workshop to open. Errors are written for the reader.
import { MOST_CODE, TOO_LONG } from '../../progress/project.ts';
import { readGameFile } from '../../workshop/game-file.ts';
import { readGameLink } from '../../workshop/links/game-link.ts';
import { STARTERS } from '../../workshop/starters/index.ts';
import type { Beginning } from './desk.ts';

const MOST_FILE_BYTES = 5_000_000;

export type Destination =
  | { readonly provenance: 'own'; readonly id: string }
  | { readonly provenance: 'preset' | 'link'; readonly game: Beginning };

function named<T>(table: Readonly<Record<string, T>>, name: string, kind: string): T {
  if (Object.hasOwn(table, name)) return table[name];
  throw new Error(`This link names a ${kind} that the workshop doesn’t have`);
}

function checked(game: Beginning): Beginning {
  if (game.code.length > MOST_CODE) throw new Error(`${TOO_LONG}, and this has more`);
  return game;
}

async function gameOfScene(state: string): Promise<Beginning> {
  const [{ readScenePermalink }, { gameFromScene }] = await Promise.all([
    import('../../sandbox/scene-permalink.ts'),
    import('../../workshop/from-scene.ts'),
  ]);
  const { scene } = await readScenePermalink(state);
  return checked({ name: scene.title ?? '', code: gameFromScene(scene) });
}

/** Null if the fragment names nothing. */
export async function destinationOf(fragment: string): Promise<Destination | null> {
  const [, kind, state = ''] =
    /^#(project|starter|stage|scene|game)(?:[=/]|%3D|%2F|$)(.*)$/is.exec(fragment) ?? [];
  // A link at the end of a sentence often takes the punctuation with it.
  const name = state.replace(/[.,;:!?)\]]+$/, '');
  switch (kind) {
    case 'project':
      return { provenance: 'own', id: name };
    case 'starter': {
      const { title, code } = named(STARTERS, name, 'starter');
      const game = { name: name === 'blank' ? '' : title, code, starter: name };
      return { provenance: 'preset', game };
    }
    case 'stage': {
      const { STAGES } = await import('../../catalog/stages.ts');
      const { title, code } = named(STAGES, name, 'stage');
      return { provenance: 'preset', game: { name: title, code } };
    }
    case 'scene':
      return { provenance: 'preset', game: await gameOfScene(state) };
    case 'game':
      return { provenance: 'link', game: { ...(await readGameLink(state)), from: 'link' } };
    default:
      return null;
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_FILE_BYTES) throw new Error('It is larger than 5 MB');
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error('The browser couldn’t read it. If it is a folder, choose a file in it');
  });
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below, like text with zeros in it.
  }
  throw new Error('It isn’t UTF-8 text. If it is a game, save it as UTF-8 and open it again');
}

/** A downloaded game, or a plain script. */
export async function gameInFile(file: File): Promise<Beginning> {
  const text = await textOf(file);
  if (!text.trim()) throw new Error('It is empty');
  if (/^\s*</.test(text) || /\.html?$/i.test(file.name))
    return checked({ ...readGameFile(text), from: 'file' });
  if (/^\s*\{\s*"/.test(text))
    throw new Error(
      'It holds data, not a game. A progress file opens on the progress page, and a scene in the sandbox',
    );
  if (text.startsWith('{\\rtf')) throw new Error('It is rich text. Save it as plain text');
  return checked({ name: file.name.replace(/(\.(m?js|txt))+$/i, ''), code: text, from: 'file' });
}
