import { compose } from '../kit/compose.ts';
import { defineFigure } from '../kit/figure.ts';
import { layOut } from '../kit/layout.ts';
import type { Drawing } from '../kit/shape-types.ts';
import { paintSvg } from '../kit/svg-painter.ts';

const covers = import.meta.glob<Drawing>('../{lessons,games}/*/cover.ts', { import: 'default' });

const CARD = defineFigure({
  title: 'Card',
  view: { x: 0, y: 0, width: 320, height: 200 },
  params: {},
  draw: () => null,
  describe: () => '',
});

/** The picture on a card, for `lessons/<slug>` or `games/<name>`. */
export async function coverOf(folder: string): Promise<string> {
  const load = covers[`../${folder}/cover.ts`];
  if (!load) throw new Error(`src/${folder} has no cover.ts`);
  return paintSvg(compose(await load(), layOut(CARD, 320, false)), {
    id: folder.replace('/', '-'),
  });
}
