// Runs a stage of the last lesson's program with no browser, and gives what it drew as SVG.
import { runInNewContext } from 'node:vm';
import type { Stage } from '../catalog/stages.ts';
import { escapeHtml } from '../kit/text/markup.ts';

const [WIDTH, HEIGHT] = [640, 480];

/** As much of a 2D context as the program uses. */
class SvgContext {
  marks: string[] = [];
  fillStyle = 'black';
  font = '10px sans-serif';
  #circle = '';

  fillRect(x: number, y: number, width: number, height: number): void {
    if (width === WIDTH && height === HEIGHT) this.marks = [];
    this.#paint(`rect x="${x}" y="${y}" width="${width}" height="${height}"`);
  }
  beginPath(): void {
    this.#circle = '';
  }
  arc(x: number, y: number, radius: number): void {
    this.#circle = `circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius}"`;
  }
  fill(): void {
    this.#paint(this.#circle);
  }
  fillText(text: string, x: number, y: number): void {
    const style = `font:${this.font};fill:${this.fillStyle}`;
    this.marks.push(`<text x="${x}" y="${y}" style="${style}">${escapeHtml(text)}</text>`);
  }
  #paint(shape: string): void {
    this.marks.push(`<${shape} fill="${this.fillStyle}"/>`);
  }
}

export function stillOf({ script, stillAt = 0, shows }: Stage): string {
  const context = new SvgContext();
  let onFrame: ((now: number) => void) | undefined;
  runInNewContext(script, {
    document: { querySelector: () => ({ getContext: () => context, style: {} }) },
    addEventListener: () => {},
    requestAnimationFrame: (callback: typeof onFrame) => (onFrame = callback),
  });
  for (let frame = 1; frame <= stillAt * 60; frame++) onFrame?.((frame * 1000) / 60);
  const marks = [...new Set(context.marks)].join('');
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escapeHtml(shows)}"><rect width="${WIDTH}" height="${HEIGHT}"/>${marks}</svg>`;
}
