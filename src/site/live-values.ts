import { Run } from '../kit/run.ts';
import { loadFigure } from '../lessons/registry.ts';
import { qualify } from './routes.ts';

export interface LiveValue {
  /** What the live figure looks for in `data-live`. */
  readonly key: string;
  readonly text: string;
}

const workedNumbers = import.meta.glob<Record<string, string>>('../lessons/*/numbers.ts', {
  import: 'numbers',
});

/** The value that `figure.name` has when the page opens. */
export async function liveValue(reference: string, slug: string | undefined): Promise<LiveValue> {
  const [figureName, name] = reference.split('.');
  const id = qualify(figureName, slug);
  const figure = await loadFigure(id);
  const text = figure.values?.(new Run(figure).settle().scene())[name];
  if (text === undefined) throw new Error(`The figure "${id}" has no value "${name}"`);
  return { key: `${id}.${name}`, text };
}

export async function workedNumber(name: string, slug: string | undefined): Promise<string> {
  const text = (await workedNumbers[`../lessons/${slug}/numbers.ts`]?.())?.[name];
  if (text === undefined) throw new Error(`The lesson "${slug}" has no worked number "${name}"`);
  return text;
}
