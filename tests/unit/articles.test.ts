import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../src/catalog/figures.ts';
import { TERM_ROLES } from '../../src/kit/draw/palette.ts';
import { Run } from '../../src/kit/run/run.ts';
import { stageOf } from '../../src/kit/run/stage.ts';
import { slugs } from '../support/figures.ts';

/** The terms that a figure shows at its opening, in its cases, or with its switches on. */
function termsOf(figure) {
  const switches = Object.entries(figure.params).filter(([, { kind }]) => kind === 'toggle');
  const allOn = { params: Object.fromEntries(switches.map(([name]) => [name, true])) };
  const run = new Run(figure);
  return [{}, ...Object.values(figure.cases ?? {}), allOn, { step: 90 }].flatMap((entry) => {
    run.apply(entry);
    return [...stageOf(run.settle()).picture.terms];
  });
}

describe.each(slugs)('%s', (slug) => {
  const article = readFileSync(`src/lessons/${slug}/article.mdx`, 'utf8');

  test('shows each of its figures once', async () => {
    const shown = [...article.matchAll(/<Figure id="([\w-]+)"/g)].map(([, name]) => name);
    expect(shown).toEqual(Object.keys(await figuresOf(slug)));
  });

  test('every linked term lights a shape', async () => {
    const drawn = Object.values(await figuresOf(slug)).flatMap(termsOf);
    const linked = [
      ...article.matchAll(new RegExp(`\\]\\((?:${TERM_ROLES.join('|')}):([\\w-]+)\\)`, 'g')),
    ].map(([, term]) => term);
    expect(linked.length).toBeGreaterThan(0);
    expect(linked.filter((term) => !drawn.includes(term))).toEqual([]);
  });

  test('keeps to the house style', () => {
    expect(article.match(/\b(simply|obviously|dive in)\b|\p{Emoji_Presentation}/giu)).toBeNull();
  });
});
