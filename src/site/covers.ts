import { coverDrawing } from '../catalog/covers.ts';
import { sketch } from '../kit/render/sketch.ts';
import { paintSvg } from '../kit/render/svg-painter.ts';

const CARD = { x: 0, y: 0, width: 320, height: 200 };

/** The picture on a card, for `lessons/<slug>` or `games/<name>`. */
export async function coverOf(folder: string): Promise<string> {
  return paintSvg(sketch(await coverDrawing(folder), CARD, CARD.width), {
    id: folder.replace('/', '-'),
  });
}
