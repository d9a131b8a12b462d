// Pagefind indexes the pages. A function, a named idea and a glossary term each get a record too.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as pagefind from 'pagefind';
import { parse, type DefaultTreeAdapterTypes } from 'parse5';
import { anchorOf } from '../../kit/share/anchor.ts';
import { TOPICS } from '../../reference/entries.ts';
import { METHODS } from '../../reference/manual/methods.ts';
import { textOf } from '../html-text.ts';
import { FUNCTION_NAMES, IDEA_NAMES, MANUAL_NAMES } from './vocabulary.ts';

type Node = DefaultTreeAdapterTypes.Node;
type Element = DefaultTreeAdapterTypes.Element;
type Pages = ReadonlyMap<string, string>;

const UNREADABLE = ['.katex', '.formula', '.listing .note'];
const IN_RECORDS = ['.reference .topic', '.reference .entry', '.reference .glossary'];

function elementsIn(node: Node): Element[] {
  const below = 'childNodes' in node ? node.childNodes.flatMap(elementsIn) : [];
  return 'tagName' in node ? [node, ...below] : below;
}

const attribute = ({ attrs }: Element, name: string): string =>
  attrs.find((other) => other.name === name)?.value ?? '';

function record(url: string, title: string, content: string, names = ''): pagefind.CustomRecord {
  return { url, content, language: 'en-gb', meta: { title: title.trim(), names } };
}

function functionRecords(): pagefind.CustomRecord[] {
  return Object.values(TOPICS)
    .flat()
    .map(({ name, summary }) => {
      const inWords = name.replace(/[A-Z]/g, ' $&').toLowerCase();
      const others = FUNCTION_NAMES[name];
      const content = others ? `${summary} Also: ${others}.` : summary;
      return record(`/reference/#${name}`, name, content, `${inWords}; ${others ?? ''}`);
    });
}

function ideaRecords(pages: Pages): pagefind.CustomRecord[] {
  const parsed = new Map<string, Element[]>();
  return Object.entries(IDEA_NAMES).map(([id, names]) => {
    const page = `lessons/${id.split('/')[0]}/`;
    const elements = parsed.get(page) ?? elementsIn(parse(pages.get(`${page}index.html`) ?? ''));
    parsed.set(page, elements);
    const figure = elements.find((element) => attribute(element, 'data-figure') === id);
    if (!figure) throw new Error(`The search’s vocabulary names "${id}", which no lesson shows`);
    const lesson = textOf(elements.find(({ tagName }) => tagName === 'h1'));
    const content = `${attribute(figure, 'aria-label')}. Explains: ${names}.`;
    return record(`/${page}#${anchorOf(id)}`, lesson, content, names);
  });
}

function manualRecords(pages: Pages): pagefind.CustomRecord[] {
  const elements = elementsIn(parse(pages.get('reference/world/index.html') ?? ''));
  const sections = Object.entries(MANUAL_NAMES).map(([id, names]) => {
    const heading = elements.find((element) => attribute(element, 'id') === id);
    if (!heading) throw new Error(`The search’s vocabulary names "${id}", which the manual lacks`);
    return record(`/reference/world/#${id}`, textOf(heading), `Explains: ${names}.`, names);
  });
  const methods = Object.values(METHODS)
    .flat()
    .map(({ name, does }) =>
      record(
        `/reference/world/#world-${name}`,
        `world.${name}`,
        does.replaceAll('`', ''),
        `world ${name}`,
      ),
    );
  return [...sections, ...methods];
}

function termRecords(pages: Pages): pagefind.CustomRecord[] {
  return elementsIn(parse(pages.get('reference/index.html') ?? ''))
    .filter((element) => attribute(element, 'id').startsWith('term-'))
    .map((element) => {
      const [term, meaning] = element.childNodes.filter((node) => 'tagName' in node).map(textOf);
      return record(`/reference/#${attribute(element, 'id')}`, term, meaning);
    });
}

export async function indexForSearch(folder: string, pages: Pages): Promise<void> {
  const records = [
    ...functionRecords(),
    ...ideaRecords(pages),
    ...manualRecords(pages),
    ...termRecords(pages),
  ];
  const { index } = await pagefind.createIndex({
    excludeSelectors: [...UNREADABLE, ...IN_RECORDS],
    // Pages and records of different languages would go into separate indexes.
    forceLanguage: 'en-gb',
  });
  const added = await index?.addDirectory({ path: folder });
  const errors = [...(added?.errors ?? [])];
  for (const each of records) errors.push(...((await index?.addCustomRecord(each))?.errors ?? []));
  const { files = [], errors: unwritten = [] } = (await index?.getFiles()) ?? {};
  await pagefind.close();
  errors.push(...unwritten);
  if (!added?.page_count || errors.length)
    throw new Error(`The search index couldn’t be made. ${errors.join(' ')}`);
  // We draw the results ourselves, so its ready-made interfaces are left out.
  for (const { path, content } of files.filter((file) => !/-ui\.|highlight/.test(file.path))) {
    mkdirSync(dirname(join(folder, 'pagefind', path)), { recursive: true });
    writeFileSync(join(folder, 'pagefind', path), content);
  }
}
