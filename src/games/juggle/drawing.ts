import {
  arrow,
  balloon,
  band,
  capsule,
  circle,
  discs,
  fixed,
  ghost,
  group,
  label,
  line,
  local,
  mix,
  peg,
  polyline,
  rectangle,
  sparks,
  spot,
  twangAfter,
  type DrawContext,
  type Drawing,
  type View,
} from '../../kit/index.ts';
import { firstHit } from '../../physics/collision/move.ts';
import { contactNormal, reflect } from '../../physics/collision/reflect.ts';
import {
  closestPointOnSegment,
  distanceToSegment,
  pointAlong,
} from '../../physics/geometry/segment.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { sin } from '../../physics/math/trig.ts';
import {
  add,
  advance,
  distance,
  normalize,
  scale,
  subtract,
  vec,
  ZERO,
  type Vec2,
} from '../../physics/math/vector.ts';
import { pegboard } from './board.ts';
import { pegsInReach } from './controls.ts';
import { levelOf } from './levels.ts';
import { isOffBoard, MOMENT } from './rules.ts';
import {
  INFLATING,
  RADIUS,
  SIZE,
  type Balloon,
  type Band,
  type Happening,
  type Juggle,
} from './state.ts';

const BOARD = pegboard(SIZE, SIZE);
const SOLID = { fill: 1, width: 0 };
/** The seconds of a balloon's path that are shown ahead of it. */
const FORESIGHT = 2;

const CLOUD = [
  rectangle({ x: -1, y: -0.1, width: 2, height: 0.5 }, { role: 'cloud', corner: 0.25, ...SOLID }),
  discs([-0.42, -0.06, 0.34, 0.16, -0.16, 0.48], { role: 'cloud' }),
];

function sky(view: View, time: number): Drawing {
  return [
    rectangle(view, { role: 'sky', fadeTo: mix('sky', 'panel', 0.75), ...SOLID }),
    // prettier-ignore
    [[3.1, 0.4, 0.95], [13.2, 1.1, 0.75], [2.2, 5.6, 0.6], [13.9, 5.7, 1], [8, 3, 0.8]].map(([x, y, size]) =>
      local(vec(((x + time * 0.06 * size) % 16) - 5, y), size, CLOUD),
    ),
  ];
}

/** The spare bands and the way to the goal: beside the board, or under it on a phone. */
function tallies(game: Juggle, narrow: boolean): Drawing {
  const { bands, goal } = levelOf(game.level);
  const spare = bands - game.bands.length;
  const [loops, bar] = narrow
    ? [vec(0.9, 7.45), vec(4.7, 7.45)]
    : [vec(-2.05, 3.2), vec(8.05, 3.2)];
  const caption = {
    role: 'ink',
    size: 13,
    gap: narrow ? 11 : 18,
    bare: true,
    fixed: true,
  } as const;
  const half = narrow ? 1.5 : 0.9;
  const [from, to] = [add(bar, vec(-half, 0)), add(bar, vec(half, 0))];
  return [
    label(loops, spare ? 'spare bands' : 'oldest goes next', caption),
    Array.from({ length: bands }, (_, index) =>
      local(
        add(loops, vec((index - (bands - 1) / 2) * 0.5, 0.02)),
        vec(0.2, 0.12),
        circle(
          ZERO,
          1,
          index < spare ? { role: 'surface', width: 3 } : { role: 'muted', width: 1, opacity: 0.5 },
        ),
        -0.6,
      ),
    ),
    label(bar, `${Math.min(goal, game.bounces)} of ${goal} bounces`, caption),
    line(from, to, { role: 'muted', thickness: 0.18, opacity: 0.25 }),
    game.bounces > 0 &&
      line(from, pointAlong(from, to, Math.min(1, game.bounces / goal)), {
        role: 'measure',
        thickness: 0.18,
      }),
  ];
}

/** A band thins as it wears, and is dashed when its next bounce is its last. */
function strungBand(
  { a, b, bouncesLeft, plucked }: Band,
  time: number,
  calm: boolean,
  next: boolean,
): Drawing {
  const twang = calm ? 0 : 0.13 * twangAfter(plucked, time);
  const thickness = 0.03 + 0.025 * bouncesLeft;
  const drop = vec(0.035, 0.05);
  return [
    band(add(a, drop), add(b, drop), { twang, thickness, role: 'shadow', opacity: 0.14 }),
    band(a, b, {
      twang,
      thickness,
      term: 'band',
      opacity: next ? 0.55 : 1,
      dash: bouncesLeft > 1 ? undefined : 'dashed',
    }),
    [a, b].map((end) => [
      circle(end, 0.1 + thickness / 2, { role: 'surface', ...SOLID }),
      peg(end, 0.085),
    ]),
  ];
}

function drawHand({ hand: { anchor, cursor } }: Juggle): Drawing {
  return [
    anchor && [
      discs(
        pegsInReach(anchor).flatMap(({ x, y }) => [x, y, 0.18]),
        { role: 'surface', opacity: 0.18 },
      ),
      band(anchor, cursor, { thickness: 0.1, opacity: 0.5 }),
      circle(anchor, 0.16, { role: 'surface', ...SOLID }),
    ],
    // Large enough to show round a fingertip.
    circle(cursor, anchor ? 0.42 : 0.26, { role: 'surface', fill: 0.1 }),
  ];
}

/** Where a balloon is heading, as far as its first bounce and a little beyond. */
function heading(ball: Balloon, { bands, time }: Juggle): Drawing {
  const { position, velocity } = ball;
  const hit = firstHit(ball, scale(velocity, FORESIGHT), bands);
  const end = advance(position, velocity, FORESIGHT * (hit?.t ?? 1));
  const onward = hit ? [advance(end, reflect(velocity, hit.normal), FORESIGHT * (1 - hit.t))] : [];
  return [
    polyline([position, end, ...onward], {
      role: 'velocity',
      dash: 'dotted',
      width: 2.5,
      opacity: 0.8,
    }),
    !hit &&
      isOffBoard(end) &&
      circle(position, RADIUS + 0.13, { role: 'ball', width: 2, fill: 0.14 }),
    ball.release > time && ghost(position, RADIUS, { role: 'ball' }),
  ];
}

function floating({ position, velocity, release }: Balloon, time: number, calm: boolean): Drawing {
  const empty = clamp((release - time) / INFLATING, 0, 1);
  const radius = RADIUS * (1 - 0.9 * empty * empty);
  const sway = 0.4 * normalize(velocity).x + (calm ? 0 : 0.15 * sin(3 * (time + release)));
  return [
    circle(add(position, vec(0.08, 0.12)), radius, { role: 'shadow', fill: 0.14, width: 0 }),
    balloon(position, radius, { sway, term: 'p' }),
  ];
}

/** What `bounceOffSegment` works out, drawn for the band that is nearest to a balloon. */
function workings({ position, velocity }: Balloon, bands: readonly Band[]): Drawing {
  const gap = ({ a, b }: Band): number => distanceToSegment(position, a, b);
  const closestOn = ({ a, b }: Band): Vec2 => closestPointOnSegment(position, a, b);
  const nearest = bands.toSorted((one, other) => gap(one) - gap(other)).at(0);
  const motion = arrow(position, add(position, velocity), { role: 'velocity', term: 'v' });
  if (!nearest) return motion;
  const closest = closestOn(nearest);
  const normal = contactNormal(position, velocity, nearest.a, nearest.b);
  return [
    bands.map((each) => [
      line(position, closestOn(each), { role: 'measure', width: 1, opacity: 0.35 }),
      spot(closestOn(each), { role: 'measure', size: 3.5, term: 'closest' }),
    ]),
    line(position, closest, { role: 'measure', term: 'd' }),
    arrow(closest, advance(closest, normal, 0.6), { role: 'normal', term: 'n' }),
    motion,
    label(add(position, vec(0, -RADIUS)), `$d = ${fixed(distance(position, closest))}$`, {
      role: 'measure',
      size: 12,
    }),
  ];
}

function flourish(happening: Happening, time: number, calm: boolean): Drawing {
  const { kind, at, normal, points, band: ends } = happening;
  const age = (time - happening.time) / MOMENT;
  const moved = calm ? 0 : age;
  const opacity = 1 - age * age;
  if (kind === 'bounce')
    return [
      !calm && sparks(happening, time, 0.9, { role: 'velocity' }),
      label(advance(at, normal, -0.3 - 0.25 * moved), `+${points}`, {
        role: 'measure',
        side: 'center',
        size: 18,
        bold: true,
        opacity,
      }),
    ];
  if (kind === 'escape')
    return balloon(add(advance(at, normal, moved), vec(0, -moved * moved)), RADIUS, {
      opacity: 1 - age,
      sway: moved,
    });
  if (kind === 'pop')
    return calm
      ? balloon(at, RADIUS, { opacity })
      : sparks(happening, time, 1.5, { role: 'ball', spread: Math.PI, amount: 20 });
  if (!ends || kind === 'stretch') return null;
  if (kind === 'refusal')
    return [
      line(ends.a, ends.b, { role: 'muted', dash: 'dashed', opacity }),
      label(at, 'no room', { opacity }),
    ];
  // The two halves of a snapped band fly back to their pegs.
  const left = Math.max(0, 1 - 3 * age);
  return group(
    { opacity: left },
    [ends.a, ends.b].map((end) =>
      band(end, advance(end, subtract(at, end), calm ? 0.8 : 0.9 * left), {
        width: 3,
        twang: 0.5 * moved,
      }),
    ),
  );
}

export function drawGame(
  game: Juggle,
  maths: boolean,
  { view, narrow, calm }: DrawContext,
): Drawing {
  const { bands, balloons, time } = game;
  const takingOldest = !!game.hand.anchor && bands.length === levelOf(game.level).bands;
  return [
    sky(view, calm ? 0 : time),
    BOARD,
    tallies(game, narrow),
    maths &&
      bands.map(({ a, b }) =>
        capsule(a, b, RADIUS, { role: 'measure', width: 1, dash: 'dashed', fill: 0.06 }),
      ),
    balloons.map((each) => heading(each, game)),
    bands.map((each, index) => strungBand(each, time, calm, takingOldest && index === 0)),
    game.phase === 'playing' && drawHand(game),
    group(
      { opacity: maths ? 0.55 : 1 },
      balloons.map((each) => floating(each, time, calm)),
    ),
    maths && balloons.map((each) => workings(each, bands)),
    game.happenings.map((each) => flourish(each, time, calm)),
  ];
}
