// Thousands of small discs, stamped into pixels by hand. Without a GPU, a canvas takes several
// times as long to fill that many arcs.
import type { CrowdMark } from '../../kit/render/marks.ts';

const LARGEST_RADIUS = 12;
/** Spare pixels all round the layer, so that no stamp has to be cut to fit. */
const MARGIN = 2 * LARGEST_RADIUS + 1;
/** A stamp is placed to this fraction of a pixel, so that slow discs glide. */
const PHASES = 4;

interface Layer {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly image: ImageData;
  readonly pixels: Uint32Array;
  /** For each pixel that a stamp covers: its offset in this layer, then its cover from 0 to 255. */
  readonly stamps: (Int32Array | undefined)[];
}

let layer: Layer | undefined;

function makeStamp(size: number, phaseX: number, phaseY: number, stride: number): Int32Array {
  const radius = size / PHASES;
  const reach = Math.ceil(radius);
  const stamp: number[] = [];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const away = Math.hypot(x + 0.5 - (phaseX + 0.5) / PHASES, y + 0.5 - (phaseY + 0.5) / PHASES);
      if (away < radius + 0.5) stamp.push(y * stride + x, 255 * Math.min(1, radius + 0.5 - away));
    }
  }
  return Int32Array.from(stamp);
}

function clearedLayer(width: number, height: number): Layer {
  if (layer?.context.canvas.width !== width || layer.context.canvas.height !== height) {
    const context = new OffscreenCanvas(width, height).getContext('2d') as Layer['context'];
    const image = context.createImageData(width + 2 * MARGIN, height + 2 * MARGIN);
    const stamps = new Array<undefined>((LARGEST_RADIUS * PHASES + 1) * PHASES * PHASES);
    layer = { context, image, pixels: new Uint32Array(image.data.buffer), stamps };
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
  const { context, image, pixels, stamps } = clearedLayer(width, height);
  const stride = image.width;
  const rest = crowds.map((crowd, index) => {
    const { data } = crowd;
    const opacity = Math.round(256 * crowd.opacity);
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
      const across = ((x + MARGIN) * PHASES) | 0,
        down = ((y + MARGIN) * PHASES) | 0,
        size = Math.max(2, (radius * PHASES + 0.5) | 0);
      const phaseX = across % PHASES,
        phaseY = down % PHASES;
      const key = (size * PHASES + phaseX) * PHASES + phaseY;
      const stamp = (stamps[key] ??= makeStamp(size, phaseX, phaseY, stride));
      const middle = ((down / PHASES) | 0) * stride + ((across / PHASES) | 0);
      for (let part = 0; part < stamp.length; part += 2) {
        const to = middle + stamp[part],
          alpha = (stamp[part + 1] * opacity) >> 8;
        if (alpha > pixels[to] >>> 24) pixels[to] = (alpha << 24) | colour;
      }
    }
    return { ...crowd, data: new Float32Array(large) };
  });
  context.putImageData(image, -MARGIN, -MARGIN);
  target.save();
  target.resetTransform();
  target.globalAlpha = 1;
  target.imageSmoothingEnabled = false;
  target.drawImage(context.canvas, 0, 0);
  target.restore();
  return rest;
}
