import { loadFigure } from '../catalog/figures.ts';
import { Run } from '../kit/run/run.ts';
import { qualify } from './routes.ts';

export interface LiveValue {
  /** What the live figure looks for in `data-live`. */
  readonly key: string;
  readonly text: string;
}

/** The value that `figure.name` has when the page opens. */
export async function liveValue(reference: string, slug: string | undefined): Promise<LiveValue> {
  const [figureName, name] = reference.split('.');
  const id = qualify(figureName, slug);
  const figure = await loadFigure(id);
  const text = figure.values?.(new Run(figure).settle().situation())[name];
  if (text === undefined) throw new Error(`The figure "${id}" has no value "${name}"`);
  return { key: `${id}.${name}`, text };
}
