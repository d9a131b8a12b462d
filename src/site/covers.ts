import type { Drawing } from '../kit/shape-types.ts';
import { sketch } from '../kit/sketch.ts';
import { paintSvg } from '../kit/svg-painter.ts';

const covers = import.meta.glob<Drawing>('../{lessons,games}/*/cover.ts', { import: 'default' });

const CARD = { x: 0, y: 0, width: 320, height: 200 };

/** The picture on a card, for `lessons/<slug>` or `games/<name>`. */
export async function coverOf(folder: string): Promise<string> {
  const load = covers[`../${folder}/cover.ts`];
  if (!load) throw new Error(`src/${folder} has no cover.ts`);
  return paintSvg(sketch(await load(), CARD, CARD.width), {
    id: folder.replace('/', '-'),
  });
}
