// Tokens that fall from broken bricks, and what catching one does.
import { limitFlatness } from '../../physics/arcade/cheats.ts';
import { distanceToBox, type Box } from '../../physics/geometry/box.ts';
import { nextRandom, randomItem } from '../../physics/math/random.ts';
import { rotate } from '../../physics/math/trig.ts';
import { advance, normalize, scale, vec } from '../../physics/math/vector.ts';
import { DT, FIELD, LEAST_ANGLE } from './field.ts';
import { paddleBox } from './paddle.ts';
import { serveSpeed, type GiftKind, type State } from './state.ts';

export const GIFT_RADIUS = 12;
const CHANCE = 0.12;
const FALL = vec(0, 130);
const WIDE_SECONDS = 14;
const MOST_BALLS = 6;

const EFFECTS: Record<GiftKind, (state: State) => void> = {
  wide(state) {
    state.paddle.wideUntil = state.time + WIDE_SECONDS;
  },
  split(state) {
    const copies = state.balls.flatMap((ball) =>
      [-0.45, 0.45].map((turn) => ({
        ...ball,
        velocity: limitFlatness(rotate(ball.velocity, turn), vec(1, 0), LEAST_ANGLE),
      })),
    );
    state.balls = [...state.balls, ...copies].slice(0, MOST_BALLS);
  },
  slow(state) {
    state.balls = state.balls.map((ball) => ({
      ...ball,
      velocity: scale(normalize(ball.velocity), 0.9 * serveSpeed(state)),
    }));
  },
};

export function dropGift(state: State, from: Box, kind: GiftKind): void {
  state.gifts.push({ kind, position: vec(from.x + from.width / 2, from.y + from.height / 2) });
}

export function maybeDropGift(state: State, from: Box): void {
  if (nextRandom(state.random) > CHANCE) return;
  dropGift(state, from, randomItem(state.random, ['wide', 'wide', 'split', 'split', 'slow']));
}

export function moveGifts(state: State): void {
  state.gifts = state.gifts.filter((gift) => {
    gift.position = advance(gift.position, FALL, DT);
    if (distanceToBox(gift.position, paddleBox(state)) > GIFT_RADIUS)
      return gift.position.y < FIELD.height;
    EFFECTS[gift.kind](state);
    state.cues.push('gift');
    return false;
  });
}
