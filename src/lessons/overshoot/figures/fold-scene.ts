// One step that ends past the ceiling, with its overshoot measured and folded back.
import {
  arrow,
  ball,
  dimension,
  ghost,
  label,
  line,
  num,
  polygon,
  type DrawContext,
  type Drawing,
} from '../../../kit/index.ts';
import { subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { HALL, RADIUS } from '../numbers.ts';
import { truePath } from './motion.ts';
import { ceiling } from './scenery.ts';

export const FOLD_FRAME = {
  view: { x: 30, y: -20, width: 112, height: 56 },
  narrow: { x: 46, y: -22, width: 74, height: 60 },
};

const start = vec(113, 28);

/** `end` is where the step ended, and `y` is how far down the ball has been brought since. */
export function foldScene(end: Vec2, y: number, { view, pixel }: DrawContext): Drawing {
  const [, touch] = truePath(
    { position: start, velocity: subtract(end, start), radius: RADIUS },
    1,
    HALL,
  );
  const shown = vec(end.x, y);
  const foot = vec(end.x, RADIUS);
  const name = { role: 'ball', size: 17, gap: RADIUS / pixel + 10 } as const;
  const measured = (to: number, term: string): Drawing => [
    dimension(vec(end.x - 8, RADIUS), vec(end.x - 8, to), { role: 'measure', term }),
    label(vec(end.x - 8, to < -6 ? to / 2 - 1 : (RADIUS + to) / 2), num(Math.abs(RADIUS - to), 1), {
      role: 'measure',
      side: 'left',
      term,
      bold: true,
    }),
  ];
  return [
    ceiling(view),
    polygon([touch, foot, end], { role: 'muted', fill: 0.08, width: 0 }),
    polygon([touch, foot, shown], { role: 'velocity', fill: 0.16, width: 0, term: 'flap' }),
    line(touch, end, { role: 'muted', dash: 'dashed', width: 1.5 }),
    ghost(start, RADIUS),
    ghost(touch, RADIUS, { role: 'measure', width: 1.5, term: 'touch' }),
    ghost(end, RADIUS, { role: 'ball', term: 'y' }),
    arrow(start, touch, { role: 'velocity' }),
    line(touch, shown, { role: 'velocity', width: 2.5, term: 'flap' }),
    measured(end.y, 'overshoot'),
    y > RADIUS + 1 && measured(y, 'rebound'),
    ball(shown, RADIUS, { term: 'p' }),
    label(vec(view.x + view.width - 8 * pixel, RADIUS), 'contact', {
      role: 'surface',
      term: 'contact',
      side: vec(-1, 1),
      gap: 2,
    }),
    label(end, '$y$', { ...name, term: 'y', side: 'right' }),
    y >= RADIUS && label(shown, '$y^′$', { ...name, term: 'p', side: 'below' }),
  ];
}
