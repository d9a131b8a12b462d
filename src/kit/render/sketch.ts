import type { Drawing, View } from '../draw/shape-types.ts';
import { compose } from './compose.ts';
import { matrixFor } from './layout.ts';
import type { Picture } from './marks.ts';

/** A drawing that isn't a figure: a card's picture, a worksheet's diagram, a failing case. */
export function sketch(drawing: Drawing, view: View, width: number): Picture {
  const box = { x: 0, y: 0, width, height: (width * view.height) / view.width };
  return compose(drawing, {
    ...box,
    narrow: true,
    frames: [{ name: 'main', box, view, matrix: matrixFor(view, box) }],
  });
}
