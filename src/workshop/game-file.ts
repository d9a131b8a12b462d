// A game as one HTML file, which plays from disk and opens in the workshop again.

export interface NamedGame {
  readonly name: string;
  readonly code: string;
}

export const CODE_ID = 'carom-game';
const VERSION = '1';
const LINE_ENDS = { lf: '\n', crlf: '\r\n' };
const ANY_LINE_END = /\r\n|\r|\n/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/**
 * A script element can't hold `</script` or `<!--`, so each gains a backslash after its `<`. So does
 * any that had some already, which lets it be undone. What UTF-8 or HTML would lose is spelt `<\u0000>`.
 */
function escapeCode(code: string): string {
  return code
    .replace(/<(?=\\*(?:\/script|!--)|\\+u[\da-f]{4}>)/gi, '<\\')
    .replace(/[\0\p{Cs}]/gu, (lost) => `<\\u${lost.charCodeAt(0).toString(16).padStart(4, '0')}>`);
}

/** The game's code, from the text of its script element. */
export function unescapeCode(text: string): string {
  return text
    .replace(/^(\r\n|\r|\n)/, '')
    .replace(/\r?\n$|\r$/, '')
    .replace(
      /<\\(?:u([\da-f]{4})>|(?=\\*(?:\/script|!--)|\\+u[\da-f]{4}>))/gi,
      (_, hex?: string) => (hex ? String.fromCharCode(parseInt(hex, 16)) : '<'),
    );
}

function lineEndsOf(code: string): string {
  if (!code.includes('\r')) return 'lf';
  return code.match(ANY_LINE_END)?.every((end) => end === '\r\n') ? 'crlf' : 'mixed';
}

/** `library` is the script that plays it, which the site serves as game-player.js. */
export function gameFile({ name, code }: NamedGame, library: string): string {
  const title = name.replace(/[&<>\p{Cc}\p{Cs}]/gu, (mark) => `&#${mark.charCodeAt(0)};`);
  // The code ends with CRLF, so that a last CR of its own isn't taken for a part of that.
  const end = code.endsWith('\r') ? '\r\n' : '\n';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; worker-src blob:">
<title>${title}</title>
<body>
<noscript>This game needs JavaScript.</noscript>

<!-- The game. Change it here and reload, or open this file in Carom's workshop. -->
<script type="text/plain" id="${CODE_ID}" data-version="${VERSION}" data-line-ends="${lineEndsOf(code)}">
${escapeCode(code)}${end}</script>

<!-- Carom's physics library and game loop, under the MIT licence. -->
<script>
${library.replace(/<(?=\/script|!--)/gi, '\\x3C')}
</script>
</html>
`;
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*["']?([\\w-]+)`, 'i').exec(tag)?.[1];
}

function titleIn(head: string): string {
  const title = /<title>([^<]*)<\/title>/i.exec(head)?.[1] ?? 'My game';
  return title.replace(/&(?:#(\d{1,5})|(amp|lt|gt|quot|nbsp));/g, (_, number, name) =>
    number ? String.fromCharCode(Number(number)) : ENTITIES[name],
  );
}

export function readGameFile(text: string): NamedGame {
  if (text.includes('<\0'))
    throw new Error('This file was saved as UTF-16. Save it as UTF-8, and open it again.');
  const opening = [...text.matchAll(/<script\s[^<>]*>/gi)].find(
    ([tag]) => attribute(tag, 'id') === CODE_ID,
  );
  if (!opening)
    throw new Error('This file holds no game. Choose one that the workshop’s Download made.');
  const [tag] = opening;
  if ((attribute(tag, 'data-version') ?? VERSION) !== VERSION)
    throw new Error('This game was saved by a newer Carom. Reload the page, and open it again.');
  const rest = text.slice(opening.index + tag.length);
  const length = rest.search(/<\/script[\s/>]/i);
  if (length < 0) throw new Error('This file is cut short: the game’s code has no end.');

  const code = unescapeCode(rest.slice(0, length));
  // An editor may have changed every line's end, so the file says which kind the code had.
  const ends = attribute(tag, 'data-line-ends');
  return {
    name: titleIn(text.slice(0, opening.index)),
    code: ends === 'lf' || ends === 'crlf' ? code.replace(ANY_LINE_END, LINE_ENDS[ends]) : code,
  };
}
