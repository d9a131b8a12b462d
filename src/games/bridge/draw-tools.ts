// What helps the builder: the grid, the preview, the cursor, a magnifier and the scrubber.
import {
  circle,
  discs,
  inset,
  line,
  polyline,
  spot,
  toPoints,
  trail,
  type Box,
  type Drawing,
} from '../../kit/index.ts';
import { clamp, lerp } from '../../physics/math/scalar.ts';
import { vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { EDGE } from './camera.ts';
import { placesIn } from './crossing.ts';
import { GRID, HIGHEST, REACH, WATER, type Level } from './levels.ts';
import type { Plan } from './plan.ts';
import type { State } from './state.ts';

export function guides({ gap, lowest = WATER - GRID }: Level): Drawing {
  const dots: number[] = [];
  for (let x = GRID; x < gap; x += GRID)
    for (let y = HIGHEST; y <= lowest; y += GRID) dots.push(x, y, 0.8);
  return [
    discs(dots, { role: 'muted', opacity: 0.45 }),
    line(ZERO, vec(gap, 0), { role: 'muted', width: 1.5, dash: 'dashed' }),
  ];
}

export function cursorAt(position: Vec2, points: readonly Vec2[]): Drawing {
  return [
    trail(points, { role: 'measure', width: 9, opacity: 0.5, term: 'trail' }),
    spot(position, { role: 'measure', size: 9, fill: 0.15, width: 2, term: 'cursor' }),
  ];
}

export function preview({ removing, chosen, world }: State, { at, lines, fault }: Plan): Drawing {
  const role = fault || removing ? 'ball' : 'measure';
  const from = chosen === null ? null : placesIn(world)[chosen];
  return [
    from && [
      circle(from, REACH, { role: 'measure', width: 1, dash: 'dotted', fill: 0.06 }),
      circle(from, 5, { role: 'measure', fill: 1 }),
    ],
    lines.map(([a, b]) =>
      line(a, b, removing ? { role, width: 9, opacity: 0.6 } : { role, width: 3, dash: 'dashed' }),
    ),
    lines.length > 0 && spot(at, { role, size: 4 }),
  ];
}

/** Shows what is under a finger, well clear of it. */
export function magnifier({ x, y }: Vec2, view: Box, shapes: Drawing): Drawing {
  const square = (left: number, top: number, side: number): Box => ({
    x: left,
    y: top,
    width: side,
    height: side,
  });
  const top = Math.max(y - 140, view.y + 32);
  // Near the top there is no room above, so it steps to the side.
  const aside = top > y - 115 ? (x > view.x + view.width / 2 ? -90 : 90) : 0;
  const left = clamp(x - 44 + aside, view.x + 4, view.x + view.width - 92);
  return inset(square(left, top, 88), square(x - 40, y - 40, 80), shapes);
}

/** An arrowhead at each edge that has more of the gap beyond it. */
export function scrollHints({ x, width }: Box, gap: number): Drawing {
  const hint = (tip: number, back: number): Drawing =>
    polyline(toPoints([tip + back, -58, tip, -50, tip + back, -42]), { role: 'muted', width: 3 });
  return [x > 0 && hint(x + 9, 7), x + width < gap && hint(x + width - 9, -7)];
}

export function scrubber({ earlier, wreck, crossing }: State, view: Box): Drawing {
  if (!wreck?.firstBreak || !crossing) return null;
  const [first, last] = [earlier[0].step, wreck.step];
  const at = (step: number): Vec2 =>
    vec(view.x + view.width * lerp(EDGE, 1 - EDGE, (step - first) / (last - first)), view.y + 40);
  return [
    line(at(first), at(last), { role: 'muted', width: 4, opacity: 0.5 }),
    line(at(first), at(crossing.step), { width: 4 }),
    spot(at(crossing.step), { size: 10, fillRole: 'page', width: 2 }),
    spot(at(wreck.firstBreak.step), { role: 'ball' }),
  ];
}
