// Thousands of small discs, stamped into pixels by hand. Without a GPU, a canvas takes several
// times as long to fill that many arcs.
import type { CrowdMark } from '../kit/marks.ts';

const LARGEST_RADIUS = 12;
/** A stamp is placed to this fraction of a pixel, so that slow discs glide. */
const PHASES = 4;

interface Stamp {
  readonly reach: number;
  /** How much of each pixel it covers, from 0 to 255, row by row. */
  readonly cover: Uint8Array;
}

const stamps: (Stamp | undefined)[] = Array.from({
  length: (LARGEST_RADIUS * PHASES + 1) * PHASES * PHASES,
});
let layer:
  { context: OffscreenCanvasRenderingContext2D; image: ImageData; pixels: Uint32Array } | undefined;

function stampFor(size: number, phaseX: number, phaseY: number): Stamp {
  const key = (size * PHASES + phaseX) * PHASES + phaseY;
  return (stamps[key] ??= makeStamp(size, phaseX, phaseY));
}

function makeStamp(size: number, phaseX: number, phaseY: number): Stamp {
  const radius = size / PHASES;
  const reach = Math.ceil(radius);
  const side = 2 * reach + 1;
  const cover = Uint8Array.from({ length: side * side }, (_, at) => {
    const x = (at % side) - reach + 0.5 - (phaseX + 0.5) / PHASES;
    const y = Math.floor(at / side) - reach + 0.5 - (phaseY + 0.5) / PHASES;
    return 255 * Math.max(0, Math.min(1, radius + 0.5 - Math.hypot(x, y)));
  });
  return { reach, cover };
}

function clearedLayer(width: number, height: number): NonNullable<typeof layer> {
  if (layer?.image.width !== width || layer.image.height !== height) {
    const context = new OffscreenCanvas(width, height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    const image = context.createImageData(width, height);
    layer = { context, image, pixels: new Uint32Array(image.data.buffer) };
  }
  layer.pixels.fill(0);
  return layer;
}

/** Draws the crowds' small discs in one go. Returns each crowd with only the discs left to draw. */
export function stampDiscs(
  target: CanvasRenderingContext2D,
  crowds: readonly CrowdMark[],
  colours: readonly string[],
): CrowdMark[] {
  const { width, height } = target.canvas;
  const { a: zoomX, d: zoomY } = target.getTransform();
  const { context, image, pixels } = clearedLayer(width, height);
  const rest = crowds.map((crowd, index) => {
    const { data, opacity } = crowd;
    const rgb = parseInt(colours[index].slice(1), 16);
    const colour = ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
    const large: number[] = [];
    for (let at = 0; at < data.length; at += 3) {
      const x = data[at] * zoomX,
        y = data[at + 1] * zoomY,
        radius = data[at + 2] * zoomX;
      if (radius > LARGEST_RADIUS) large.push(data[at], data[at + 1], data[at + 2]);
      if (
        radius > LARGEST_RADIUS ||
        !(x > -radius && y > -radius && x < width + radius && y < height + radius)
      )
        continue;
      const column = Math.floor(x),
        row = Math.floor(y);
      const { reach, cover } = stampFor(
        Math.max(2, Math.round(radius * PHASES)),
        ((x - column) * PHASES) | 0,
        ((y - row) * PHASES) | 0,
      );
      const left = Math.max(0, column - reach),
        right = Math.min(width - 1, column + reach);
      for (
        let line = Math.max(0, row - reach), last = Math.min(height - 1, row + reach);
        line <= last;
        line++
      ) {
        let from = (line - row + reach) * (2 * reach + 1) + left - column + reach;
        for (let to = line * width + left, end = line * width + right; to <= end; to++) {
          const alpha = (cover[from++] * opacity) | 0;
          if (alpha > pixels[to] >>> 24) pixels[to] = (alpha << 24) | colour;
        }
      }
    }
    return { ...crowd, data: new Float32Array(large) };
  });
  context.putImageData(image, 0, 0);
  target.save();
  target.resetTransform();
  target.globalAlpha = 1;
  target.drawImage(context.canvas, 0, 0);
  target.restore();
  return rest;
}
