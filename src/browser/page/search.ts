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
  options(options: object): Promise<void>;
  search(query: string): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  }>;
}

const MOST_RESULTS = 8;
const base = import.meta.env.BASE_URL;

async function load(): Promise<Pagefind> {
  const pagefind = (await import(/* @vite-ignore */ `${base}pagefind/pagefind.js`)) as Pagefind;
  await pagefind.options({ baseUrl: base, excerptLength: 22 });
  return pagefind;
}

let loading: Promise<Pagefind> | undefined;

export async function search(query: string): Promise<Found[]> {
  const { results } = await (await (loading ??= load())).search(query);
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
