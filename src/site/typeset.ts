// TeX to HTML at build time, with our own commands for colours, terms and numbers.
import katex from 'katex';
import { workedNumber } from '../catalog/numbers.ts';
import { TERM_ROLES } from '../kit/draw/palette.ts';
import { escapeHtml } from '../kit/text/markup.ts';
import { liveValue } from './live-values.ts';

const NUMBER = /\\(live|number)\{([^}]*)\}/g;
/** `\ball{p}`, or with a term that differs from the symbol, `\measure[closest]{s(t)}`. */
const COLOURED = new RegExp(
  String.raw`\\(${TERM_ROLES.join('|')})(?:\[([\w-]+)\])?(?=\{(?:([A-Za-z]+)\})?)`,
  'g',
);
/** Stands in for a number while KaTeX works, and is as tall as one. */
const standIn = (index: number): string => `98765${String(index).padStart(2, '0')}`;

export async function typeset(
  tex: string,
  display: boolean,
  slug?: string,
): Promise<{ html: string; terms: string[] }> {
  const numbers = await Promise.all(
    [...tex.matchAll(NUMBER)].map(async ([, kind, name]) =>
      kind === 'live' ? liveValue(name, slug) : { key: null, text: await workedNumber(name, slug) },
    ),
  );
  const terms = new Set<string>();
  let next = 0;
  const plain = tex
    .replace(NUMBER, () => `{\\text{${standIn(next++)}}}`)
    .replace(COLOURED, (_, role: string, named?: string, symbol?: string) => {
      const term = named ?? symbol;
      if (term) terms.add(term);
      return `\\htmlData{role=${role}${term ? `,term=${term}` : ''}}`;
    });
  let html = katex
    .renderToString(plain, {
      displayMode: display,
      trust: true,
      strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
    })
    .replace('<span', '<span translate="no"')
    .replace(/<annotation.*?<\/annotation>/s, '');
  numbers.forEach(({ key, text }, index) => {
    html = html.replaceAll(
      `>${standIn(index)}<`,
      () => `${key ? ` data-live="${key}"` : ''}>${escapeHtml(text)}<`,
    );
  });
  return { html, terms: [...terms] };
}
