// Local storage that may be blocked or full. Nothing here throws.

const PREFIX = 'carom:';

/** A tab's storage has room of its own, and lasts until the tab is closed. */
type Place = 'browser' | 'tab';
const storageOf = (place: Place): Storage => (place === 'tab' ? sessionStorage : localStorage);

export function readStored(key: string, place: Place = 'browser'): string | null {
  try {
    return storageOf(place).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Says whether it was saved. Null removes the key. */
export function writeStored(key: string, text: string | null, place: Place = 'browser'): boolean {
  try {
    if (text === null) storageOf(place).removeItem(PREFIX + key);
    else storageOf(place).setItem(PREFIX + key, text);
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
export function storedKeys(prefix: string, place: Place = 'browser'): string[] {
  try {
    return Object.keys(storageOf(place))
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
