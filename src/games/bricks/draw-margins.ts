// What surrounds the field: the levels and a key on a wide screen, and room for a thumb on a phone.
import { group, label, local, rectangle, strokes, type Drawing } from '../../kit/index.ts';
import { length, vec } from '../../physics/math/vector.ts';
import { giftToken, TINTS } from './art.ts';
import { FIELD, TOP_SPEED } from './field.ts';
import { bricksOf, LEVELS } from './levels.ts';
import { nextBrickWorth, serveSpeed, type State } from './state.ts';

const RIGHT = 574;
const CAPTION = { role: 'muted', size: 12 } as const;

const THUMBNAILS = LEVELS.map((_, level) => {
  const bricks = bricksOf(level);
  return Object.entries(TINTS).map(([letter, role]) =>
    strokes(
      bricks.flatMap(({ x, y, tint }) => (tint === letter ? [x + 9, y, x + 27, y] : [])),
      { role, thickness: 17 },
    ),
  );
});

export function drawLevels({ level: current }: State): Drawing {
  return LEVELS.map(({ name }, level) => {
    const top = 2 + 87 * level;
    const here = level === current;
    return [
      here &&
        rectangle(
          { x: -170, y: top - 2, width: 132, height: 85 },
          { role: 'page', fill: 1, width: 0, corner: 8 },
        ),
      group({ opacity: here ? 1 : 0.35 }, local(vec(-151, top), 0.2, THUMBNAILS[level])),
      label(vec(-104, top + 69), level < current ? `${name} ✓` : name, {
        ...CAPTION,
        side: 'center',
        bold: here,
        bare: true,
      }),
    ];
  });
}

export function drawGauges(state: State): Drawing {
  const speed = Math.max(
    ...state.balls.map(({ velocity }) => length(velocity)),
    state.balls.length ? 0 : serveSpeed(state),
  );
  const bar = { x: RIGHT - 60, y: 190, width: 120, height: 8 };
  return [
    label(vec(RIGHT, 56), 'Next brick', CAPTION),
    label(vec(RIGHT, 90), `+${nextBrickWorth(state)}`, { side: 'center', size: 30, bold: true }),
    label(vec(RIGHT, bar.y), 'Speed', CAPTION),
    rectangle(bar, { role: 'muted', fill: 0.2, width: 0, corner: 4 }),
    rectangle(
      { ...bar, width: (bar.width * speed) / TOP_SPEED },
      { role: 'velocity', fill: 1, width: 0, corner: 4 },
    ),
  ];
}

export const GIFT_KEY = (
  [
    ['wide', 'Wider paddle'],
    ['split', 'More balls'],
    ['slow', 'Slower ball'],
  ] as const
).map(([kind, text], row) => [
  giftToken(kind, vec(RIGHT - 54, 410 + 40 * row)),
  label(vec(RIGHT - 42, 410 + 40 * row), text, { ...CAPTION, side: 'right' }),
]);

export function drawThumbRest({ paddle }: State): Drawing {
  const [x, y] = [paddle.position.x, FIELD.height + 42];
  return [
    rectangle(
      { x: 6, y: y - 28, width: FIELD.width - 12, height: 56 },
      { role: 'muted', fill: 0.08, width: 0, corner: 28 },
    ),
    rectangle(
      { x: x - 31, y: y - 23, width: 62, height: 46 },
      { role: 'surface', fill: 0.16, width: 0, corner: 23 },
    ),
    strokes(
      [-8, 0, 8].flatMap((dx) => [x + dx, y - 8, x + dx, y + 8]),
      { role: 'surface' },
    ),
  ];
}
