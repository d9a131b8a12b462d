// The game in a file that the reader chose. Errors are written for the reader.
import { checkLength } from '../../progress/project.ts';
import { readGameFile } from '../../workshop/game-file.ts';
import type { Beginning } from './desk.ts';

const MOST_FILE_BYTES = 5_000_000;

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
    return checkLength<Beginning>({ ...readGameFile(text), from: 'file' });
  if (/^\s*\{\s*"/.test(text))
    throw new Error(
      'It holds data, not a game. A progress file opens on the progress page, and a scene in the sandbox',
    );
  if (text.startsWith('{\\rtf')) throw new Error('It is rich text. Save it as plain text');
  return checkLength<Beginning>({
    name: file.name.replace(/(\.(m?js|txt))+$/i, ''),
    code: text,
    from: 'file',
  });
}
