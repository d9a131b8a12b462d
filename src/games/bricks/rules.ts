// The course of a game: serving, losing a life, clearing a level.
import { IMPACT_LIFE, type Input, type InputEvent } from '../../kit/index.ts';
import { DT, FIELD, RADIUS } from './field.ts';
import { fly } from './flight.ts';
import { moveGifts } from './gifts.ts';
import { bricksOf, LEVELS } from './levels.ts';
import { movePaddle, waitingBall } from './paddle.ts';
import { isResting, type State } from './state.ts';

export const SERVE_KEYS = ['Space', 'ArrowUp', 'KeyW'];
const MOST_LIVES = 5;
const POINTS_FOR_A_SPARE_LIFE = 1000;

/** A pointer serves as it lifts, so that a finger can place the paddle first. */
function isServe(event: InputEvent): boolean {
  if (event.type === 'key') return !event.repeat && SERVE_KEYS.includes(event.key);
  return event.type === 'up';
}

function endRally(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.balls = [];
  state.gifts = [];
  state.streak = state.blanks = state.paddle.wideUntil = 0;
}

export function beginLevel(state: State, level: number): void {
  state.level = level;
  state.bricks = bricksOf(level);
  state.strikes = [];
  state.lastBounce = null;
  state.phase = 'serve';
}

function clearLevel(state: State): void {
  const last = state.level === LEVELS.length - 1;
  if (last) state.score += POINTS_FOR_A_SPARE_LIFE * state.lives;
  else state.lives = Math.min(state.lives + 1, MOST_LIVES);
  state.cues = ['clear'];
  endRally(state, last ? 'won' : 'cleared');
}

function loseLife(state: State): void {
  state.lives -= 1;
  state.cues = ['miss'];
  endRally(state, state.lives ? 'serve' : 'lost');
}

export function stepGame(state: State, input: Input): void {
  state.cues = [];
  if (isResting(state)) {
    if (!input.events.some((event) => event.type === 'action' && event.action === 'start')) return;
    if (state.phase === 'title') beginLevel(state, 0);
    if (state.phase === 'cleared') beginLevel(state, state.level + 1);
    return;
  }
  state.time += DT;
  state.strikes = state.strikes.filter(({ time }) => state.time - time < IMPACT_LIFE);
  movePaddle(state, input);
  if (state.phase === 'serve') {
    if (!input.events.some(isServe)) return;
    state.balls = [{ ...waitingBall(state), trail: [], impact: null }];
    state.phase = 'play';
    state.cues.push('paddle');
  }
  state.balls = state.balls
    .map((ball) => fly(state, ball))
    .filter(({ position }) => position.y < FIELD.height + RADIUS);
  moveGifts(state);
  if (!state.bricks.length) clearLevel(state);
  else if (!state.balls.length) loseLife(state);
}
