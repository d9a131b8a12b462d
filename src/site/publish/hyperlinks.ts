import { splitFragment } from '../../kit/share/anchor.ts';
import { PRESETS } from '../../sandbox/presets.ts';

const ORIGIN = 'https://site.invalid';

/** Every link or source within the site whose file or anchor doesn't exist, as "page: link". */
export function brokenHyperlinks(
  pages: ReadonlyMap<string, string>,
  files: readonly string[],
  base: string,
): string[] {
  const existing = new Set(files);
  const ids = new Map(
    [...pages].map(([path, html]) => [
      path,
      new Set([...html.matchAll(/\sid="([^"]+)"/g)].map(([, id]) => id)),
    ]),
  );

  function leadsSomewhere({ origin, pathname, hash }: URL): boolean {
    if (origin !== ORIGIN) return true;
    const path = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    if (!pathname.startsWith(base) || !existing.has(path)) return false;
    if (hash.startsWith('#preset=')) return Object.hasOwn(PRESETS, hash.slice('#preset='.length));
    return (
      !hash ||
      [decodeURIComponent(hash.slice(1)), splitFragment(hash).anchor].some((id) =>
        ids.get(path)?.has(id),
      )
    );
  }

  return [...pages].flatMap(([path, html]) =>
    [...html.matchAll(/<[a-z][^<>]*?\s(?:href|src|component-url)="([^"]*)"/g)]
      .map(([, link]) => link)
      .filter((link) => !leadsSomewhere(new URL(link, ORIGIN + base + path)))
      .map((link) => `${path}: ${link}`),
  );
}
