// A scripted player of Juggle, with a slow hand and an imperfect eye.
import { pegsOf } from '../../src/games/juggle/board.ts';
import { pegsInReach } from '../../src/games/juggle/controls.ts';
import { isOffBoard, newGame, stepGame, stretch } from '../../src/games/juggle/rules.ts';
import { DT, SIZE } from '../../src/games/juggle/state.ts';
import { NO_INPUT } from '../../src/kit/define/input.ts';
import { firstHit } from '../../src/physics/collision/move.ts';
import { distanceToSegment, pointAlong } from '../../src/physics/geometry/segment.ts';
import { randomBetween } from '../../src/physics/math/random.ts';
import { rotate } from '../../src/physics/math/trig.ts';
import { distance, dot, normalize, scale, subtract } from '../../src/physics/math/vector.ts';
import { coast } from '../../src/physics/motion/ball.ts';

export const START = { ...NO_INPUT, events: [{ type: 'action', action: 'start' }] };

export const EVERY_BAND = pegsOf(SIZE, SIZE).flatMap((a) =>
  pegsInReach(a)
    .filter((b) => b.x * SIZE + b.y > a.x * SIZE + a.y)
    .map((b) => ({ a, b })),
);
const LONG_BANDS = EVERY_BAND.filter(({ a, b }) => distance(a, b) >= 2);

function secondsLeft(balloon) {
  let seconds = 0;
  while (!isOffBoard(coast(balloon, seconds).position)) seconds += 0.2;
  return seconds;
}

/** A band square across the path of the unguarded balloon that will leave first. */
function chooseBand(game, { seconds, error }, random) {
  const [urgent] = game.balloons
    .filter(
      (each) =>
        secondsLeft(each) > seconds && !firstHit(each, scale(each.velocity, 20), game.bands),
    )
    .sort((one, other) => secondsLeft(one) - secondsLeft(other));
  if (!urgent) return null;
  const velocity = rotate(urgent.velocity, randomBetween(random, -error, error));
  const later = coast(
    { ...urgent, velocity },
    seconds * randomBetween(random, 1 - error, 1 + error),
  );
  const target = coast(later, Math.max(0.6, secondsLeft(later) - 1.6)).position;
  const cost = ({ a, b }) =>
    distanceToSegment(target, a, b) +
    distance(target, pointAlong(a, b, 0.5)) +
    Math.abs(dot(normalize(subtract(b, a)), normalize(velocity)));
  return LONG_BANDS.map((band) => [cost(band), band]).reduce((best, each) =>
    each[0] < best[0] ? each : best,
  )[1];
}

/** Plays one level, taking `seconds` over each band and misjudging headings by up to `error` radians. */
export function playLevel(level, skill, seed) {
  const game = { ...newGame(seed), level };
  const random = { seed: seed + 1000 };
  stepGame(game, START);
  while (game.phase === 'playing' && game.time < 300) {
    const band = chooseBand(game, skill, random);
    for (let wait = band ? skill.seconds : 0.25; wait > 0; wait -= DT) stepGame(game, NO_INPUT);
    if (band && game.phase === 'playing') stretch(game, band);
  }
  return { won: game.phase === 'cheering' || game.phase === 'cleared', seconds: game.time };
}
