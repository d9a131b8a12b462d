import type { Input } from '../../kit/index.ts';
import { contactNormal } from '../../physics/collision/reflect.ts';
import { closestPointOnBox } from '../../physics/geometry/box.ts';
import { closestPointOnSegment, pointAlong, type Segment } from '../../physics/geometry/segment.ts';
import { randomBetween, shuffled } from '../../physics/math/random.ts';
import { angleOf, fromAngle } from '../../physics/math/trig.ts';
import { add, distance, scale, subtract, vec, ZERO, type Vec2 } from '../../physics/math/vector.ts';
import { coast, type Ball } from '../../physics/motion/ball.ts';
import { boardBox, pegsOf } from './board.ts';
import { bounceClear, overlaps } from './contacts.ts';
import { letGo, readControls } from './controls.ts';
import { levelOf } from './levels.ts';
import {
  DT,
  INFLATING,
  LIVES,
  RADIUS,
  SIZE,
  type Balloon,
  type Band,
  type Happening,
  type Juggle,
} from './state.ts';

const EDGE = boardBox(SIZE, SIZE);
const MIDDLE = vec((SIZE - 1) / 2, (SIZE - 1) / 2);
/** The gaps between the pegs in the middle of the board. */
const NOZZLES = pegsOf(4, 4).map((peg) => add(peg, vec(1.5, 1.5)));
/** How long a happening lasts, and the wait before a banner. */
export const MOMENT = 1.1;

export function newGame(seed: number): Juggle {
  // A scene to stand behind the title. Starting sweeps it away.
  const posed = (x: number, y: number, velocity: Vec2): Balloon => ({
    position: vec(x, y),
    velocity,
    radius: RADIUS,
    release: -1,
  });
  const strung = (a: Vec2, b: Vec2): Band => ({ a, b, bouncesLeft: 3, plucked: null });
  return {
    phase: 'ready',
    time: 0,
    bannerAt: 0,
    level: 1,
    score: 0,
    lives: LIVES,
    bounces: 0,
    balloons: [
      posed(1.9, 0.75, vec(-0.65, 0)),
      posed(4.5, 0.55, vec(0.6, -0.1)),
      posed(3, 5.5, vec(0.65, 0.05)),
    ],
    bands: [strung(vec(0, 2), vec(1, 0)), strung(vec(4, 6), vec(6, 5))],
    happenings: [],
    hand: { cursor: MIDDLE, anchor: null, press: null, mouse: null },
    random: { seed },
  };
}

export function isOffBoard(position: Vec2): boolean {
  return distance(position, closestPointOnBox(position, EDGE)) > 0;
}

export function isResting({ phase }: Juggle): boolean {
  return phase === 'ready' || phase === 'cleared' || phase === 'over';
}

/** A short band is easier to miss with, so it pays more. */
export function pointsFor({ a, b }: Segment): number {
  const span = distance(a, b);
  if (span < 1.5) return 3;
  return span < 2.5 ? 2 : 1;
}

function note(game: Juggle, happening: Omit<Happening, 'time'>): Happening {
  const timed = { ...happening, time: game.time };
  game.happenings.push(timed);
  return timed;
}

function noteBand(game: Juggle, kind: Happening['kind'], { a, b }: Segment): Happening {
  return note(game, { kind, at: pointAlong(a, b, 0.5), normal: vec(0, -1), band: { a, b } });
}

function beginLevel(game: Juggle): void {
  if (game.phase === 'cleared') game.level++;
  Object.assign(game, { phase: 'playing', bounces: 0, balloons: [], bands: [], happenings: [] });
}

/** Blows up one balloon at a time, clear of everything, and aimed the long way across the board. */
function inflate(game: Juggle): void {
  const { balloons, bands, random, time } = game;
  const level = levelOf(game.level);
  if (balloons.length >= level.balloons || balloons.some(({ release }) => release > time)) return;
  const position = shuffled(random, NOZZLES).find(
    (place) =>
      !bands.some((band) => overlaps({ position: place, velocity: ZERO, radius: RADIUS }, band)) &&
      balloons.every((other) => distance(other.position, place) > 3 * RADIUS),
  );
  if (!position) return;
  const heading = angleOf(subtract(MIDDLE, position)) + randomBetween(random, -0.7, 0.7);
  const velocity = fromAngle(heading, level.speed * randomBetween(random, 0.9, 1.1));
  balloons.push({ position, velocity, radius: RADIUS, release: time + INFLATING });
}

function wear(game: Juggle, band: Band): void {
  if (--band.bouncesLeft > 0) return;
  game.bands = game.bands.filter((other) => other !== band);
  noteBand(game, 'snap', band);
}

function scoreBounce(game: Juggle, { position, velocity }: Ball, band: Band): void {
  const points = pointsFor(band);
  const at = closestPointOnSegment(position, band.a, band.b);
  const normal = contactNormal(position, velocity, band.a, band.b);
  band.plucked = note(game, { kind: 'bounce', at, normal, points });
  game.score += points;
  game.bounces++;
  wear(game, band);
}

/** With no band to spare, the oldest is taken. One that would crush a balloon won't go on. */
export function stretch(game: Juggle, { a, b }: Segment): void {
  const level = levelOf(game.level);
  const joins = (band: Band, peg: Vec2): boolean =>
    distance(band.a, peg) * distance(band.b, peg) === 0;
  const others = game.bands.filter((band) => !(joins(band, a) && joins(band, b)));
  const band: Band = { a, b, bouncesLeft: level.strength, plucked: null };
  const bands = [...others, band].slice(-level.bands);
  const balloons: Balloon[] = [];
  for (const balloon of game.balloons) {
    // Only the push is wanted here. Any bounce is left for the next move, which scores it.
    const pushed = bounceClear(balloon, bands);
    if (!pushed) return void noteBand(game, 'refusal', band);
    balloons.push({ ...balloon, position: pushed.ball.position });
  }
  band.plucked = noteBand(game, 'stretch', band);
  game.bands = bands;
  game.balloons = balloons;
}

function drift(game: Juggle, balloon: Balloon): Balloon {
  if (balloon.release > game.time) return balloon;
  const moved = coast(balloon, DT);
  const bounced = bounceClear(moved, game.bands);
  if (bounced) {
    for (const band of bounced.struck) scoreBounce(game, bounced.ball, band);
    return { ...balloon, ...bounced.ball };
  }
  // Wedged: it backs out, and the bands fray, so that it can't be held there.
  for (const band of game.bands) if (overlaps(moved, band)) wear(game, band);
  return { ...balloon, velocity: scale(balloon.velocity, -1) };
}

function endLevel(game: Juggle, phase: 'cheering' | 'losing'): void {
  for (const { position } of game.balloons)
    note(game, { kind: 'pop', at: position, normal: vec(0, -1) });
  if (phase === 'cheering') game.lives = Math.min(LIVES, game.lives + 1);
  game.phase = phase;
  game.bannerAt = game.time + MOMENT;
  game.balloons = [];
  letGo(game.hand);
}

function play(game: Juggle, input: Input): void {
  for (const band of readControls(game.hand, input)) stretch(game, band);
  inflate(game);
  game.balloons = game.balloons.flatMap((balloon) => {
    const moved = drift(game, balloon);
    if (!isOffBoard(moved.position)) return moved;
    note(game, { kind: 'escape', at: moved.position, normal: moved.velocity });
    game.lives = Math.max(0, game.lives - 1);
    return [];
  });
  if (game.bounces >= levelOf(game.level).goal) endLevel(game, 'cheering');
  else if (game.lives === 0) endLevel(game, 'losing');
}

export function stepGame(game: Juggle, input: Input): void {
  game.time += DT;
  game.happenings = game.happenings.filter(({ time }) => game.time - time < MOMENT);
  const started = input.events.some((event) => event.type === 'action' && event.action === 'start');
  if (started && (game.phase === 'ready' || game.phase === 'cleared')) beginLevel(game);
  if (game.phase === 'playing') play(game, input);
  else if (!isResting(game) && game.time > game.bannerAt)
    game.phase = game.phase === 'cheering' ? 'cleared' : 'over';
}
