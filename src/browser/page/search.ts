// Pagefind, whose index is made after the build and fetched only when someone searches.

export interface Found {
  readonly url: string;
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

interface Pagefind {
  destroy(): Promise<void>;
  search(query: string): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  }>;
}

const MOST_RESULTS = 8;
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
  return { index: createInstance({ baseUrl: base, excerptLength: 22 }), edition };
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

async function searchIn(index: Pagefind, query: string): Promise<Found[]> {
  const { results } = await index.search(query);
  const pages = await Promise.all(results.slice(0, MOST_RESULTS).map((result) => result.data()));
  const textOf = (html: string): string =>
    new DOMParser().parseFromString(`<body>${html}`, 'text/html').body.textContent ?? '';
  return pages.map(({ meta, sub_results: sections }) => {
    const best = sections.reduce((most, other) =>
      other.locations.length > most.locations.length ? other : most,
    );
    return {
      url: best.url,
      title: best.title === meta.title ? meta.title : `${meta.title} › ${best.title}`,
      excerpt: best.excerpt.split(/<\/?mark>/).map(textOf),
    };
  });
}
