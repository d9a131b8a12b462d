// Everything behind and beneath a bridge. The further off a layer is, the less it moves with the view.
import {
  circle,
  discs,
  line,
  local,
  mix,
  path,
  polygon,
  rectangle,
  strokes,
  toPoints,
  type Box,
  type Drawing,
  type Paint,
  type Style,
} from '../../kit/index.ts';
import { sin } from '../../physics/math/trig.ts';
import { vec } from '../../physics/math/vector.ts';
import { rocksOf, WATER, type Level } from './levels.ts';

export const solid = (role: Paint, fill = 1): Style => ({ role, fill, width: 0 });

const several = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** The part of the view that lies below a skyline. */
function below(
  { x, y, width, height }: Box,
  skyline: (x: number) => number,
  style: Style,
): Drawing {
  const top = several(71, (index) => x + (index * width) / 70).map((at) => vec(at, skyline(at)));
  return polygon([...top, vec(x + width, y + height), vec(x, y + height)], style);
}

export function sky(view: Box): Drawing {
  const sun = vec(view.x + view.width * 0.8, -78);
  return [
    rectangle(view, { ...solid('sky'), fadeTo: 'page' }),
    circle(sun, 32, solid('cloud', 0.3)),
    circle(sun, 17, solid(mix('shine', 'wood', 0.25), 0.9)),
  ];
}

export function hills(view: Box): Drawing {
  return several(3, (layer) =>
    below(
      view,
      (x) => {
        const along = (x - view.x * (0.85 - 0.2 * layer)) / (74 - 9 * layer) + 2.4 * layer;
        return 34 * layer - 42 + (17 - 4 * layer) * (sin(along) + 0.45 * sin(2.3 * along + 1));
      },
      {
        ...solid(mix('sky', layer ? 'grass' : 'water', 0.26 + 0.08 * layer)),
        fadeTo: mix('sky', 'page', 0.6 - 0.2 * layer),
      },
    ),
  );
}

const CLOUD = path(
  'MCCCCZ',
  toPoints([
    -30, 0, -42, 0, -40, -15, -25, -13, -24, -30, 2, -33, 7, -17, 14, -24, 27, -19, 26, -10, 40,
    -12, 42, 0, 31, 0,
  ]),
  solid('cloud', 0.85),
);

export function clouds(view: Box, time: number): Drawing {
  const lap = 760;
  return several(6, (index) => {
    const size = 0.5 + ((index * 3) % 5) * 0.14;
    const drift = index * 131 + size * (6 * time - 0.25 * view.x) + 4 * lap;
    return local(vec(view.x - 60 + (drift % lap), -100 + ((index * 29) % 44)), size, CLOUD);
  });
}

function tree(x: number, size: number): Drawing {
  return local(vec(x, 0), size, [
    line(vec(0, 0), vec(0, -20), { role: mix('wood', 'shadow', 0.3), thickness: 3 }),
    discs([0, -32, 11, -8, -22, 9, 8, -22, 9], { role: mix('grass', 'measure', 0.2) }),
    discs([-3, -34, 6, -10, -24, 4], { role: 'grass' }),
  ]);
}

export function land(level: Level, view: Box): Drawing {
  const stone = { ...solid('rock'), fadeTo: mix('rock', 'shadow', 0.45) };
  const { gap, anchors } = level;
  return [
    [-170, -112, -92, gap + 62, gap + 108, gap + 132].map((x, index) =>
      tree(x, 1.15 - (index % 3) * 0.2),
    ),
    anchors.map(
      ({ x, y }) =>
        y < 0 && [
          polygon(toPoints([x - 4, y - 8, x + 4, y - 8, x + 7, 0, x - 7, 0]), solid('rock')),
          line(vec(x, y), vec(x + (x ? 48 : -48), 0), { role: 'muted', width: 1 }),
        ],
    ),
    rocksOf(level).map((rock) => [
      rectangle({ ...rock, height: view.y + view.height - rock.y }, stone),
      // A ragged face, too slight for the physics to need.
      [rock.x, rock.x + rock.width].map((x, side) =>
        polygon(
          [
            ...several(12, (index) =>
              vec(x + (side - 0.5) * (((index * 7) % 5) * 1.6 + index), rock.y + index * 16),
            ),
            vec(x - (side - 0.5) * 12, rock.y + 176),
          ],
          solid(mix('rock', 'shadow', 0.28)),
        ),
      ),
      rock.y === 0 && rectangle({ ...rock, height: 8 }, { ...solid('grass'), corner: 3 }),
    ]),
  ];
}

/** Drawn last, and not quite opaque, so that whatever falls in is seen to sink. */
export function river({ gap }: Level, view: Box, time: number): Drawing {
  const ripples = several(gap / 24, (index) => {
    const x = 8 + ((index * 67) % (gap - 28)) + 4 * sin(time + index);
    const y = WATER + 8 + ((index * 13) % 44);
    return [x, y, x + 12, y];
  });
  const left = Math.max(0, view.x);
  return [
    below(
      { ...view, x: left, width: Math.min(gap, view.x + view.width) - left },
      (x) => WATER + 1.2 * sin(x / 11 + 1.6 * time),
      { ...solid('water', 0.82), fadeTo: mix('water', 'surface', 0.25) },
    ),
    strokes(ripples.flat(), { role: 'shine', width: 1.5, opacity: 0.3 }),
  ];
}
