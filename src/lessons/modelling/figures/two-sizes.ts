import {
  balloon,
  band,
  defineFigure,
  grid,
  label,
  pair,
  panel,
  peg,
  range,
  spot,
} from '../../../kit/index.ts';
import { touches } from '../../../physics/collision/touch.ts';
import { vec, ZERO, type Vec2 } from '../../../physics/math/vector.ts';
import { pegParam } from '../../shared/pegboard.ts';

/** Above the verdict. */
const PEG_ROOM = { x: 0.5, y: 3, width: 7, height: 3.2 };
const SIZES = ['small', 'large'] as const;
const RADII = { small: 1, large: 2 };
const PANEL = {
  view: { x: 0, y: 0.6, width: 8, height: 7 },
  narrow: { x: -1.6, y: 0.6, width: 11.2, height: 6.9 },
};

export default defineFigure({
  title: 'The same numbers, and two different answers',
  panels: { small: PANEL, large: PANEL },
  params: {
    a: pegParam('a', vec(1, 6), PEG_ROOM),
    b: pegParam('b', vec(7, 6), PEG_ROOM),
    y: range(4, {
      label: 'Both centres’ $y$',
      role: 'ball',
      term: 'p',
      min: 3.5,
      max: 5.5,
      step: 0.05,
    }),
  },
  twins: {
    y: SIZES.map((size) => ({
      label: `The ${size} balloon`,
      panel: size,
      at: ({ y }: { y: number }) => vec(4, y),
      from: ({ y }: Vec2) => y,
      reach: () => RADII[size],
    })),
    a: [{ label: 'Peg $a$ under the large balloon', panel: 'large' }],
    b: [{ label: 'Peg $b$ under the large balloon', panel: 'large' }],
  },
  measure({ a, b, y }) {
    const position = vec(4, y);
    const touchesWith = (radius: number): boolean =>
      touches({ position, velocity: ZERO, radius }, a, b);
    return {
      position,
      touching: { small: touchesWith(RADII.small), large: touchesWith(RADII.large) },
    };
  },
  draw: ({ a, b, position, touching }) =>
    SIZES.map((size) =>
      panel(size, [
        grid(1),
        balloon(position, RADII[size], { term: 'p', sway: 1.1 }),
        band(a, b, { term: 'band', width: 5 }),
        [a, b].map((end) => peg(end, 0.18, { term: 'pegs' })),
        spot(position, { role: 'page', size: 3.5 }),
        label(vec(position.x, position.y - RADII[size]), `centre ${pair(position)}`, {
          role: 'ball',
          term: 'p',
          gap: 5,
          bold: true,
        }),
        label(vec(4, 6.8), touching[size] ? 'touching' : 'clear', {
          role: touching[size] ? 'measure' : 'muted',
          side: 'center',
          size: 18,
          bold: true,
          readout: true,
        }),
      ]),
    ),
  describe: ({ position, touching: { small, large } }) =>
    `Both balloons are centred on ${pair(position)}. The small one is ${small ? 'touching' : 'clear of'} its band, and the large one is ${large ? 'touching' : 'clear of'} its band.`,
});
