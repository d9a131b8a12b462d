// Turns a figure's shapes, in world units, into marks in screen pixels that any painter can draw.
import { fromAngle } from '../../physics/math/trig.ts';
import { add, vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import type { Box, Drawing, Shape, Side, Style } from '../draw/shape-types.ts';
import { label, line, rectangle } from '../draw/shapes.ts';
import { graphPaper, plotAxes } from './axes.ts';
import { placeLabels, type LabelRequest } from './labels.ts';
import {
  frameNamed,
  grow,
  matrixFor,
  pixelsPerUnit,
  toScreen,
  type Frame,
  type Layout,
  type Matrix,
} from './layout.ts';
import type { Mark, PathMark, Picture } from './marks.ts';
import { outlinesOf, screenDirection } from './outlines.ts';

export interface ComposeOptions {
  /** Handles on the screen, for labels to keep clear of. */
  readonly handles?: readonly Vec2[];
  readonly lit?: readonly string[];
  /** Leaves out the labels that give away answers. */
  readonly concealed?: boolean;
}

/** Where shapes are being drawn, and what they inherit. */
interface Place {
  readonly matrix: Matrix;
  readonly box: Box;
  readonly marks: Mark[];
  readonly opacity: number;
  readonly term?: string;
}

const SCREEN: Matrix = [1, 0, 0, 1, 0, 0];
const SIDES: Record<Side, Vec2> = {
  above: vec(0, -1),
  below: vec(0, 1),
  left: vec(-1, 0),
  right: vec(1, 0),
  center: ZERO,
};
const UNLIT = 0.35;

function screenBox(matrix: Matrix, box: Box): Box {
  const a = toScreen(matrix, box);
  const b = toScreen(matrix, vec(box.x + box.width, box.y + box.height));
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(b.x - a.x),
    height: Math.abs(b.y - a.y),
  };
}

function crowdOnScreen(data: ArrayLike<number>, stride: number, matrix: Matrix): Float32Array {
  const [a, b, c, d, e, f] = matrix;
  const zoom = pixelsPerUnit(matrix);
  const result = new Float32Array(data.length);
  for (let at = 0; at < data.length; at += stride) {
    result[at] = a * data[at] + c * data[at + 1] + e;
    result[at + 1] = b * data[at] + d * data[at + 1] + f;
    if (stride === 3) result[at + 2] = data[at + 2] * zoom;
  }
  return result;
}

class Composer {
  readonly marks: Mark[] = [];
  readonly labels: LabelRequest[] = [];
  readonly terms = new Set<string>();
  private readonly layout: Layout;
  private readonly options: ComposeOptions;

  constructor(layout: Layout, options: ComposeOptions) {
    this.layout = layout;
    this.options = options;
  }

  screen(): Place {
    const { width, height } = this.layout;
    return { matrix: SCREEN, box: { x: 0, y: 0, width, height }, marks: this.marks, opacity: 1 };
  }

  enter(frame: Frame, outer = this.screen()): Place {
    return this.clipped({ ...outer, marks: this.marks }, frame.box, frame.matrix);
  }

  add(drawing: Drawing, place: Place): void {
    if (!drawing) return;
    if ('kind' in drawing) this.addShape(drawing, place);
    else for (const part of drawing) this.add(part, place);
  }

  private clipped(outer: Place, box: Box, matrix: Matrix, bleed = 0): Place {
    const marks: Mark[] = [];
    outer.marks.push({ kind: 'clip', box: grow(box, bleed), marks });
    return { ...outer, matrix, box, marks };
  }

  /** While a term is lit its shapes glow, and the others fall back. */
  private emphasis(style: Style, place: Place): { opacity: number; glows: boolean } {
    const term = style.term ?? place.term;
    if (term) this.terms.add(term);
    const { lit = [] } = this.options;
    const glows = term !== undefined && lit.includes(term);
    return {
      opacity: place.opacity * (style.opacity ?? 1) * (lit.length && !glows ? UNLIT : 1),
      glows,
    };
  }

  private addOutline(d: string, style: Style, place: Place, extent: readonly Vec2[]): void {
    const { opacity, glows } = this.emphasis(style, place);
    const { role = 'ink', fillRole = role, fill = 0, fadeTo, dash } = style;
    const width = this.widthOf(style, place);
    const heights = fadeTo ? extent.map((point) => toScreen(place.matrix, point).y) : [];
    const mark: PathMark = {
      kind: 'path',
      d,
      stroke: role,
      width,
      dash:
        dash === 'dashed' ? [3 + width, 3 + 1.5 * width] : dash ? [0.01, 2.5 + 1.5 * width] : [],
      fill: fillRole,
      fillOpacity: fill,
      fade: fadeTo && { to: fadeTo, top: Math.min(...heights), bottom: Math.max(...heights) },
      opacity,
    };
    if (glows && role !== 'shine' && role !== 'shadow') {
      place.marks.push({
        ...mark,
        width: width + 9,
        dash: [],
        fillOpacity: 0,
        opacity: opacity * 0.22,
      });
    }
    if (d && opacity > 0) place.marks.push(mark);
  }

  private widthOf({ thickness, width = 2 }: Style, place: Place): number {
    return thickness === undefined ? width : thickness * pixelsPerUnit(place.matrix);
  }

  private addShape(shape: Shape, place: Place): void {
    const { matrix, box } = place;
    const onScreen = { ...place, matrix: SCREEN };
    switch (shape.kind) {
      case 'label': {
        const { side = 'above', offset = ZERO, readout } = shape.style;
        const { opacity } = this.emphasis(shape.style, place);
        if (opacity === 0 || (readout && this.options.concealed)) return;
        const direction = typeof side === 'string' ? SIDES[side] : screenDirection(matrix, side);
        this.labels.push({
          at: add(toScreen(matrix, shape.at), offset),
          side: direction === ZERO && side !== 'center' ? SIDES.above : direction,
          text: shape.text,
          frame: box,
          style: { ...shape.style, opacity },
        });
        return;
      }
      case 'discs':
      case 'quads':
      case 'strokes': {
        const { kind, style } = shape;
        const { opacity, glows } = this.emphasis(style, place);
        const data = crowdOnScreen(shape.data, kind === 'discs' ? 3 : 2, matrix);
        const width = this.widthOf(style, place) + (glows ? 1 : 0);
        if (data.length)
          place.marks.push({ kind, data, paint: style.role ?? 'ink', width, opacity });
        return;
      }
      case 'grid':
        return this.add(graphPaper(shape.spacing, shape.axes, matrix, box), onScreen);
      case 'group': {
        const { term = place.term, opacity = 1 } = shape.style;
        return this.add(shape.shapes, { ...place, term, opacity: place.opacity * opacity });
      }
      case 'local': {
        const { x: e, y: f } = toScreen(matrix, shape.at);
        const { x: cos, y: sin } = fromAngle(
          shape.angle + Math.atan2(matrix[1], matrix[0]),
          pixelsPerUnit(matrix),
        );
        const { x: across, y: down } = shape.size;
        return this.add(shape.shapes, {
          ...place,
          matrix: [cos * across, sin * across, -sin * down, cos * down, e, f],
        });
      }
      case 'inset': {
        const window = screenBox(matrix, shape.box);
        this.add(rectangle(window, { role: 'page', fill: 1, width: 0 }), onScreen);
        this.add(shape.shapes, this.clipped(place, window, matrixFor(shape.view, window)));
        return this.add(rectangle(window, { role: 'muted', width: 1 }), onScreen);
      }
      case 'plot': {
        const axes = plotAxes(shape.x, shape.y, shape.box ? screenBox(matrix, shape.box) : box);
        this.add(axes.furniture, onScreen);
        return this.add(shape.shapes, this.clipped(place, axes.area, axes.matrix, 7));
      }
      case 'panel':
        return this.add(shape.shapes, this.enter(frameNamed(this.layout, shape.name), place));
      default:
        for (const [d, style] of outlinesOf(shape, matrix, box)) {
          const extent = shape.kind === 'path' ? shape.points : [];
          this.addOutline(
            d,
            extent.length ? style : { ...style, fadeTo: undefined },
            place,
            extent,
          );
        }
    }
  }
}

export function compose(drawing: Drawing, layout: Layout, options: ComposeOptions = {}): Picture {
  const composer = new Composer(layout, options);
  composer.add(drawing, composer.enter(layout.frames[0]));
  for (const { box, title } of layout.frames) {
    const end = box.x > 0 ? vec(box.x, box.y + box.height) : vec(box.width, box.y);
    const divider = box.x + box.y > 0 && line(box, end, { role: 'page', width: 3 });
    const heading = title
      ? label(add(box, vec(14, 18)), title, {
          side: 'right',
          gap: 0,
          size: 13,
          bold: true,
          fixed: true,
        })
      : null;
    composer.add([divider, heading], { ...composer.screen(), box });
  }
  const { terms } = composer;
  // A term that names nothing here must not dim this figure.
  if (options.lit?.length && !options.lit.some((term) => terms.has(term))) {
    return compose(drawing, layout, { ...options, lit: [] });
  }
  const marks = [...composer.marks, ...placeLabels(composer.labels, options.handles ?? [])];
  return { width: layout.width, height: layout.height, marks, terms };
}
