// Kept only because scene and progress files were released with it, so its results must not change.
// It takes no new callers: any other reader turns bytes into text with one library call.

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
export function undoMisreading(text: string): string {
  const bare = text.replace(/^\uFFFD{2}/, '');
  const stripped = bare.replaceAll('\0', '');
  // Any other count, or a ruined character, means that something has been lost for good.
  return bare.length === 2 * stripped.length && !stripped.includes('\uFFFD') ? stripped : text;
}
