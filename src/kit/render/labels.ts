// Places labels so that they stay in their frame and off each other and the handles.
import { closestPointOnBox, distanceToBox } from '../../physics/geometry/box.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { rotate } from '../../physics/math/trig.ts';
import { distance, vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import type { Box, LabelStyle } from '../draw/shape-types.ts';
import { parseSpans, textWidth } from '../text/markup.ts';
import { grow } from './layout.ts';
import type { TextMark } from './marks.ts';

export interface LabelRequest {
  readonly at: Vec2;
  /** A unit vector on the screen, or zero to centre the text. */
  readonly side: Vec2;
  readonly text: string;
  readonly frame: Box;
  readonly style: LabelStyle;
}

const HANDLE_RADIUS = 15;
const FRAME_MARGIN = 4;
const SMALLEST_TEXT = 12;
/** Eighths of a turn from the side asked for, nearest first. */
const DETOURS = [0, 1, -1, 2, -2, 3, -3, 4];
const RINGS = [0, 14, 30, 50, 75, 105, 140];

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function boxBeside({ at, frame }: LabelRequest, size: Vec2, side: Vec2, gap: number): Box {
  // The point of the box that faces the anchor slides round it as the side turns.
  const lean = (part: number): number => clamp(part * 1.6, -1, 1) / 2 - 0.5;
  const room = grow(frame, -FRAME_MARGIN);
  const corner = vec(
    at.x + side.x * gap + lean(side.x) * size.x,
    at.y + side.y * gap + lean(side.y) * size.y,
  );
  const inside = closestPointOnBox(corner, {
    ...room,
    width: room.width - size.x,
    height: room.height - size.y,
  });
  return { ...inside, width: size.x, height: size.y };
}

function findRoom(
  request: LabelRequest,
  size: Vec2,
  taken: readonly TextMark[],
  handles: readonly Vec2[],
): Box {
  const { at, side, style } = request;
  const onHandle = !style.fixed && handles.some((handle) => distance(handle, at) < 4);
  const gap = Math.max(style.gap ?? 7, onHandle ? HANDLE_RADIUS + 2 : 0);
  const wanted = boxBeside(request, size, side, gap);
  const isFree = (box: Box): boolean =>
    !taken.some((other) => overlaps(grow(box, 1), other.box)) &&
    handles.every((handle) => distanceToBox(handle, box) >= HANDLE_RADIUS - 1);
  if (style.fixed || isFree(wanted)) return wanted;
  for (const further of RINGS) {
    for (const detour of DETOURS) {
      const turned = rotate(side === ZERO ? vec(0, -1) : side, (detour * Math.PI) / 4);
      const box = boxBeside(request, size, turned, gap + further);
      if (isFree(box)) return box;
    }
  }
  return wanted;
}

export function placeLabels(
  requests: readonly LabelRequest[],
  handles: readonly Vec2[],
): TextMark[] {
  const marks: TextMark[] = [];
  const fixedFirst = requests.toSorted((a, b) => Number(!a.style.fixed) - Number(!b.style.fixed));
  for (const request of fixedFirst) {
    const { at, side, text, frame, style } = request;
    // The thing it names is out of sight.
    if (distanceToBox(at, frame) > 24 || !text) continue;
    const size = Math.max(SMALLEST_TEXT, style.size ?? 14);
    const spans = parseSpans(text);
    const extent = vec(textWidth(spans, size) * (style.bold ? 1.04 : 1), size * 1.2);
    marks.push({
      kind: 'text',
      spans,
      box: findRoom(request, extent, marks, handles),
      align: side.x > 0.6 ? 0 : side.x < -0.6 ? 1 : 0.5,
      size,
      bold: style.bold ?? false,
      halo: !style.bare,
      paint: style.role ?? 'ink',
      opacity: style.opacity ?? 1,
    });
  }
  return marks;
}
