import {
  arrow,
  ball,
  defineFigure,
  dimension,
  endlessLine,
  ghost,
  label,
  line,
  num,
  path,
  range,
  rectangle,
  toggle,
  wall,
  type Drawing,
} from '../../../kit/index.ts';
import { foldBetween } from '../../../physics/collision/walls.ts';
import { foldOnlyOnce } from '../../../physics/flawed/wall-bounce.ts';
import { clamp } from '../../../physics/math/scalar.ts';
import { advance, normalize, subtract, vec, type Vec2 } from '../../../physics/math/vector.ts';
import { coast, type Ball } from '../../../physics/motion/ball.ts';
import { HALL, LONG_STEP } from '../numbers.ts';
import {
  FRAME_BY_FRAME,
  recordOf,
  shootFrame,
  startFilm,
  truePath,
  truePosition,
} from './motion.ts';
import { CONTACT_LINE, MASONRY, trueRing, trueTrack } from './scenery.ts';

const { width, from, radius, speed: workedSpeed } = LONG_STEP;
const shaft = { width, height: HALL.height };
const limits = [radius, width - radius] as const;
const FRAMES = 2;

function fired(speed: number): Ball {
  return { position: vec(from, 20), velocity: vec(speed, 46), radius };
}

/** A fold, drawn as a leap from the underside of one ball to the underside of the next. */
function leap(from: Vec2, to: Vec2): Drawing {
  const [a, b] = [from, to].map(({ x, y }) => vec(x, y + radius * 1.3));
  const middle = vec((a.x + b.x) / 2, a.y + Math.min(44, 14 + Math.abs(a.x - b.x) / 7));
  const style = { role: 'ball', width: 2, term: 'folds' } as const;
  return [
    path('MQ', [a, middle, b], style),
    label(vec((3 * a.x + b.x) / 4, (5 * a.y + 3 * middle.y) / 8), 'fold', {
      ...style,
      side: 'below',
    }),
    arrow(advance(b, normalize(subtract(middle, b)), 8), b, style),
  ];
}

export default defineFigure({
  title: 'A step longer than the box',
  view: { x: -60, y: 2, width: 300, height: 152 },
  narrow: { x: -44, y: -10, width: 268, height: 176 },
  params: {
    speed: range(workedSpeed, {
      label: 'Sideways speed',
      role: 'velocity',
      min: 30,
      max: 160,
      step: 5,
      unit: 'px a frame',
    }),
    fix: toggle(false, { label: 'Keep folding', role: 'measure' }),
  },
  cases: {
    once: { params: { speed: workedSpeed, fix: false }, step: 1 },
    worse: { params: { speed: workedSpeed, fix: false }, step: 2 },
    fixed: { params: { speed: workedSpeed, fix: true }, step: 1 },
  },
  simulation: {
    ...FRAME_BY_FRAME,
    dt: 1.2,
    steps: FRAMES,
    opening: 1,
    init: ({ speed }) => ({ ...startFilm(fired(speed)), before: fired(speed) }),
    step(film, { fix }) {
      film.before = film.ball;
      shootFrame(film, fix ? foldBetween : foldOnlyOnce, shaft);
    },
  },
  measure: ({ speed }, { before, frames, ball: { position } }) => {
    const end = coast(before, frames.length > 1 ? 1 : 0).position;
    const once = foldOnlyOnce({ position: end.x, velocity: before.velocity.x }, ...limits);
    return {
      x: position.x,
      end,
      once: vec(once.position, end.y),
      truth: truePosition(fired(speed), frames.length - 1, shaft),
    };
  },
  draw: ({ speed, x, end, once, truth, state }, { view, pixel }) => {
    const [top, bottom] = [view.y, view.y + view.height];
    const { position } = state.ball;
    const gap = radius / pixel + 8;
    const inView = end.x === clamp(end.x, view.x, view.x + view.width);
    return [
      rectangle({ ...view, width: -view.x }, MASONRY),
      rectangle({ ...view, x: width }, MASONRY),
      wall(vec(0, top), vec(0, bottom), vec(-1, 0), 5),
      wall(vec(width, top), vec(width, bottom), vec(1, 0), 5),
      limits.map((at) => endlessLine(vec(at, 0), vec(at, 1), CONTACT_LINE)),
      dimension(vec(limits[0], bottom - 6), vec(limits[1], bottom - 6), {
        ...CONTACT_LINE,
        dash: undefined,
      }),
      label(vec(width / 2, bottom - 6), `${limits[1] - limits[0]} px of room`, {
        role: 'surface',
        term: 'contact',
        readout: true,
      }),
      trueTrack(truePath(fired(speed), state.frames.length - 1, shaft)),
      line(state.before.position, end, { role: 'velocity', dash: 'dashed', width: 1.5 }),
      state.frames.slice(0, -1).map((at) => ghost(at, radius)),
      [
        [end, once],
        [once, position],
      ].map(([a, b]) => a.x !== b.x && [leap(a, b), ghost(a, radius, { role: 'ball' })]),
      ball(position, radius, { term: 'p' }),
      trueRing(truth, radius),
      Math.abs(truth.x - x) > 1 &&
        label(truth, 'a real ball', { role: 'measure', term: 'truth', side: 'right', gap }),
      label(position, num(x), { role: 'ball', bold: true, gap, readout: true }),
      inView && end.x !== x && label(end, num(end.x), { role: 'muted', gap }),
      once.x !== x && label(once, num(once.x), { role: 'muted', gap }),
    ];
  },
  record: ({ truth, state }) => ({ ...recordOf(state.ball), 'x of a real ball (px)': truth.x }),
  describe: ({ x }) =>
    `The ball is at x = ${num(x)}, which is ${x === clamp(x, ...limits) ? 'between' : 'outside'} the walls.`,
});
