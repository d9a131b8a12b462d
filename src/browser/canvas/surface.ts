// A canvas that stays sharp and in the right colours, and knows whether it can be seen.
import { WIDE } from '../../kit/render/layout.ts';
import type { Picture } from '../../kit/render/marks.ts';
import { clamp } from '../../physics/math/scalar.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import { currentTheme, onThemeChange } from '../page/theme.ts';
import { paintCanvas } from './canvas-painter.ts';

/** Composed any narrower, a picture's labels would cover it. */
const [LEAST_NARROW, LEAST_WIDE] = [300, 540];

export class Surface {
  narrow = false;
  /** How much of it is on the screen, from 0 to 1. */
  seen = 0;
  readonly canvas: HTMLCanvasElement;
  private size = { width: 0, height: 0 };

  /** `onChange` means that it needs painting again; `onSeen`, only that more or less of it shows. */
  constructor(
    canvas: HTMLCanvasElement,
    signal: AbortSignal,
    onChange: () => void,
    onSeen: () => void,
  ) {
    this.canvas = canvas;
    this.measure();
    const sizes = new ResizeObserver(() => {
      const { width, height } = this.size;
      this.measure();
      if (width !== this.size.width || height !== this.size.height) onChange();
    });
    const sightings = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
        this.seen = isIntersecting ? Math.max(0.01, intersectionRatio) : 0;
        onSeen();
      },
      { threshold: [0, 0.6] },
    );
    for (const observer of [sizes, sightings]) {
      observer.observe(canvas);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    const watchPixelRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        'change',
        () => {
          watchPixelRatio();
          onChange();
        },
        { once: true, signal },
      );
    };
    watchPixelRatio();
    onThemeChange(onChange, signal);
    // A browser that is short of memory takes a canvas's pixels, and gives it back blank.
    canvas.addEventListener('contextrestored', onChange);
  }

  /** The width to compose at. Past either limit the labels scale with the picture, as on a projector. */
  get width(): number {
    return clamp(this.size.width || WIDE, this.narrow ? LEAST_NARROW : LEAST_WIDE, WIDE);
  }

  /** Where a pointer is, in the picture's pixels. */
  locate({ clientX, clientY }: MouseEvent): Vec2 {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const zoom = this.width / width;
    return { x: (clientX - left) * zoom, y: (clientY - top) * zoom };
  }

  paint(picture: Picture): void {
    const { canvas, size } = this;
    const [width, height] = [size.width, size.height].map((length) =>
      Math.max(1, Math.round(length * devicePixelRatio)),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    paintCanvas(canvas, picture, currentTheme());
  }

  private measure(): void {
    this.size = this.canvas.getBoundingClientRect();
    // The style sheet decides, so that script and stills always agree.
    this.narrow = getComputedStyle(this.canvas).getPropertyValue('--narrow').trim() === '1';
  }
}
