// Pagefind, whose index is made after the build and fetched only when someone searches.
import {
  keywordsOf,
  kindOf,
  likeness,
  mentions,
  ranked,
  type Candidate,
  type Kind,
} from './search-ranking.ts';

export interface Found {
  readonly url: string;
  readonly kind: Kind;
  readonly title: string;
  /** Plain text, in which every second piece is a match. */
  readonly excerpt: string[];
}

interface Section {
  readonly url: string;
  readonly title: string;
  readonly excerpt: string;
  readonly locations: number[];
}

interface Page {
  readonly content: string;
  readonly url: string;
  readonly excerpt: string;
  readonly meta: { readonly title: string; readonly names?: string };
  readonly sub_results: Section[];
}

interface Match extends Candidate {
  readonly page: Page;
}

interface Result {
  readonly id: string;
  readonly score: number;
  data(): Promise<Page>;
}

interface Pagefind {
  destroy(): Promise<void>;
  search(query: string): Promise<{ results: Result[] }>;
}

const MOST_RESULTS = 8;
// Each candidate is a small file to fetch.
const MOST_CANDIDATES = 20;
const MOST_NEAR_MISSES = 4;
const MOST_WORDS = 10;
const ENTRY = 'pagefind-entry.json';
const base = import.meta.env.BASE_URL;

async function fetchText(name: string): Promise<string> {
  const response = await fetch(`${base}pagefind/${name}`, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The search’s ${name} is missing.`);
  return response.text();
}

async function load(): Promise<{ index: Pagefind; edition: string }> {
  // A browser may remember a failed import until a reload, so the script is first tried by fetch.
  const [edition] = await Promise.all([ENTRY, 'pagefind.js'].map(fetchText));
  const { createInstance } = (await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`)) as {
    createInstance(options: object): Pagefind;
  };
  const ranking = { metaWeights: { title: 5, names: 5 } };
  return { index: createInstance({ baseUrl: base, excerptLength: 22, ranking }), edition };
}

let loading: ReturnType<typeof load> | undefined;

/** After a failure, the next search starts afresh. */
export async function search(query: string): Promise<Found[]> {
  const attempt = (loading ??= load());
  try {
    const { index, edition } = await attempt;
    const found = await searchIn(index, query);
    // Pagefind finds nothing, and says nothing, when a part of its index is out of reach.
    if (found.length === 0 && query.trim() && (await fetchText(ENTRY)) !== edition)
      throw new Error('The search index has been replaced.');
    return found;
  } catch (error) {
    if (loading === attempt) {
      loading = undefined;
      attempt.then(({ index }) => index.destroy()).catch(() => {});
    }
    throw error;
  }
}

/** Pagefind wants every word, and a stranger's sentence often has some that the right page lacks. */
async function nearMissesOf(index: Pagefind, words: string[]): Promise<Result[]> {
  async function bestOf(queries: string[]): Promise<Result[]> {
    const searches = await Promise.all(queries.map((query) => index.search(query)));
    return searches.flatMap(({ results }) => results.slice(0, MOST_NEAR_MISSES));
  }
  const allButOne = await bestOf(
    words.map((word) => words.filter((other) => other !== word).join(' ')),
  );
  return allButOne.length < MOST_NEAR_MISSES ? [...allButOne, ...(await bestOf(words))] : allButOne;
}

async function candidatesFor(index: Pagefind, query: string, words: string[]): Promise<Match[]> {
  const quoted = /^\s*".+"\s*$/.test(query);
  const whole = (await index.search(quoted ? query : words.join(' '))).results;
  const loosen = !quoted && words.length > (whole.length > 0 ? 2 : 1);
  const all = [
    ...whole.slice(0, MOST_CANDIDATES),
    ...(loosen ? await nearMissesOf(index, words) : []),
  ];
  const best = Math.max(...all.map(({ score }) => score));
  const distinct = all.filter(
    ({ id }, place) => all.findIndex((other) => other.id === id) === place,
  );
  return Promise.all(
    distinct.map(async (result) => {
      const page = await result.data();
      const path = page.url.slice(base.length);
      const kind = kindOf(path);
      // A lesson's address names it too, whatever its title has become.
      const slug = /^lessons\/([^/]+)\/$/.exec(path)?.[1];
      const names = [page.meta.title, slug ?? [], page.meta.names?.split(';') ?? []].flat();
      const partial = !whole.includes(result);
      return { page, kind, names, partial, relevance: result.score / best };
    }),
  );
}

/** The section with the most of the words, and of those, the one that uses them most. */
function bestSection({ sub_results: sections }: Page): Section | undefined {
  const variety = ({ excerpt }: Section): number =>
    new Set(excerpt.toLowerCase().match(/<mark>.{3}/g)).size;
  return [...sections].sort(
    (a, b) => variety(b) - variety(a) || b.locations.length - a.locations.length,
  )[0];
}

function describe({ page, kind, names }: Match, words: string[]): Found {
  const { title } = page.meta;
  const isWholePage = page.url.includes('#') || kind === 'Fix' || likeness(words, names) === 1;
  const section = isWholePage ? undefined : bestSection(page);
  const { url, excerpt } = section ?? page;
  const textOf = (html: string): string =>
    new DOMParser().parseFromString(`<body>${html}`, 'text/html').body.textContent ?? '';
  return {
    url,
    kind,
    title: section && url !== page.url ? `${title} › ${section.title}` : title,
    excerpt: excerpt.split(/<\/?mark>/).map(textOf),
  };
}

async function searchIn(index: Pagefind, query: string): Promise<Found[]> {
  const words = keywordsOf(query).slice(0, MOST_WORDS);
  if (words.length === 0) return [];
  const candidates = await candidatesFor(index, query, words);
  const matches = ranked(
    candidates.filter(({ page, names }) => mentions(`${names} ${page.content}`, words)),
    words,
  );
  // A lesson is listed once, at its best place.
  const places = matches.map(({ kind, page }) =>
    kind === 'Lesson' ? page.url.split('#')[0] : page.url,
  );
  const found = matches
    .filter((_match, rank) => places.indexOf(places[rank]) === rank)
    .slice(0, MOST_RESULTS)
    .map((match) => describe(match, words));
  // A page's best section may have a record of its own.
  return found.filter(({ url }, rank) => found.findIndex((other) => other.url === url) === rank);
}
