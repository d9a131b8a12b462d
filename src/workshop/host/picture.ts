// A game's canvas. The game works in its own pixels, and the real canvas has the screen's.
import { logText } from './log-text.ts';
import { DEFAULT_SIZE, type Size } from './messages.ts';

const LONGEST_SIDE = 4096;
/** More of the screen's pixels than this along a side cost time, and look no better. */
const SHARPEST = 2560;

function checkedSide(name: string, value: unknown): number {
  if (typeof value === 'number' && value >= 1 && value <= LONGEST_SIDE) return value;
  const given = typeof value === 'string' ? `the text "${value}"` : logText([value]);
  throw new RangeError(`canvas.${name} must be a number from 1 to ${LONGEST_SIDE}, not ${given}`);
}

/** What a game knows as `canvas`. */
export function gameCanvas(): Size {
  let { width, height } = DEFAULT_SIZE;
  return {
    get width() {
      return width;
    },
    set width(value) {
      width = checkedSide('width', value);
    },
    get height() {
      return height;
    },
    set height(value) {
      height = checkedSide('height', value);
    },
  };
}

export class Picture {
  readonly ctx: OffscreenCanvasRenderingContext2D;
  /** The real pixels to one of the game's. */
  private density = { x: 1, y: 1 };
  private readonly real: OffscreenCanvas;
  private readonly size: Size;

  constructor(real: OffscreenCanvas, size: Size) {
    const ctx = real.getContext('2d');
    if (!ctx) throw new Error('This browser couldn’t make a canvas for the game.');
    [this.ctx, this.real, this.size] = [ctx, real, size];

    // These four would otherwise undo or reveal the scaling.
    const setTransform = ctx.setTransform.bind(ctx);
    const getTransform = ctx.getTransform.bind(ctx);
    const reset = ctx.reset?.bind(ctx);
    ctx.resetTransform = () => setTransform(this.density.x, 0, 0, this.density.y, 0, 0);
    ctx.setTransform = (...matrix: unknown[]) => {
      Reflect.apply(setTransform, ctx, matrix);
      const { a, b, c, d, e, f } = getTransform();
      ctx.resetTransform();
      ctx.transform(a, b, c, d, e, f);
    };
    ctx.getTransform = () => {
      const matrix = getTransform();
      for (const entry of ['a', 'c', 'e'] as const) matrix[entry] /= this.density.x;
      for (const entry of ['b', 'd', 'f'] as const) matrix[entry] /= this.density.y;
      return matrix;
    };
    ctx.reset = () => {
      reset?.();
      ctx.resetTransform();
    };
    Object.defineProperty(ctx, 'canvas', { value: size });
  }

  /** Takes as many pixels as fit the room, and says whether that wiped the picture. */
  fit(room: Size): boolean {
    const { real, size } = this;
    const density = Math.min(
      Math.min(room.width, SHARPEST) / size.width,
      Math.min(room.height, SHARPEST) / size.height,
    );
    const [width, height] = [size.width, size.height].map((side) =>
      Math.max(1, Math.round(side * density)),
    );
    this.density = { x: width / size.width, y: height / size.height };
    if (width === real.width && height === real.height) return false;
    Object.assign(real, { width, height });
    return true;
  }
}
