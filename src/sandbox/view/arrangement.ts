// How the table and its plots share whatever space the page gives them.
import { WIDE } from '../../kit/render/layout.ts';
import type { Size } from './camera.ts';

export interface Arrangement {
  readonly arrange: 'row' | 'column';
  /** In the picture's pixels, like the plots. */
  readonly table: Size;
  readonly plots: Size | null;
}

const PLOT_HEIGHT = 146;
/** How wide the usual room can be drawn. */
const roomIn = ({ width, height }: Size): number => Math.min(width, height / 0.6);

/** Unless the reader has said, there are plots only where they leave the table most of its size. */
export function arrangementFor(space: Size, wanted?: boolean): Arrangement {
  const width = Math.min(space.width, WIDE);
  const height = (space.height * width) / space.width;
  const [tall, wide] = [Math.min(PLOT_HEIGHT, height / 2), Math.min(250, width / 2)];
  const under: Arrangement = {
    arrange: 'column',
    table: { width, height: height - tall },
    plots: { width, height: tall },
  };
  const beside: Arrangement = {
    arrange: 'row',
    table: { width: width - wide, height },
    plots: { width: wide, height },
  };
  const best = roomIn(beside.table) > roomIn(under.table) ? beside : under;
  const roomy =
    height >= 2 * PLOT_HEIGHT &&
    roomIn(best.table) >= Math.min(500, 0.85 * roomIn({ width, height }));
  return (wanted ?? roomy) ? best : { arrange: 'column', table: { width, height }, plots: null };
}
