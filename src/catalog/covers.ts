import type { Drawing } from '../kit/draw/shape-types.ts';

const covers = import.meta.glob<Drawing>('../{lessons,games}/*/cover.ts', { import: 'default' });

/** For `lessons/<slug>` or `games/<name>`. */
export function coverDrawing(folder: string): Promise<Drawing> {
  const load = covers[`../${folder}/cover.ts`];
  if (!load) throw new Error(`src/${folder} has no cover.ts`);
  return load();
}
