// Local storage that may be blocked or full. Nothing here throws.

const PREFIX = 'carom:';

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Says whether it was saved. Null removes the key. */
export function writeStored(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Puts unreadable data aside, so that saving over it loses nothing. Says whether that worked. */
export function setAside(key: string, text: string): boolean {
  const kept = readStored(`${key}:damaged`);
  return !!kept?.includes(text) || writeStored(`${key}:damaged`, kept ? `${kept}\n${text}` : text);
}

export const CANNOT_SAVE =
  'This browser isn’t letting Carom save, so this will be forgotten when you leave.';

/** The keys that start with `prefix`. */
export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
