import type { Impact } from '../../kit/index.ts';
import type { Box } from '../../physics/geometry/box.ts';
import type { Random } from '../../physics/math/random.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';
import { FIELD, PADDLE, SERVE_SPEED } from './field.ts';
import { bricksOf, type Brick } from './levels.ts';

export interface Flyer extends Ball {
  readonly trail: readonly Vec2[];
  readonly impact: Impact | null;
}

export type GiftKind = 'wide' | 'split' | 'slow';
export type Cue = 'wall' | 'paddle' | 'crack' | 'break' | 'gift' | 'miss' | 'clear';

/** All that there is to say about one bounce, for the maths overlay. */
export interface BounceRecord {
  readonly center: Vec2;
  readonly normal: Vec2;
  readonly before: Vec2;
  readonly after: Vec2;
  readonly boxes: readonly Box[];
}

export interface State {
  phase: 'title' | 'serve' | 'play' | 'cleared' | 'lost' | 'won';
  readonly random: Random;
  time: number;
  level: number;
  lives: number;
  score: number;
  /** Bricks broken since a ball last touched the paddle. */
  streak: number;
  /** Paddle hits since a brick was last struck. */
  blanks: number;
  bricks: Brick[];
  balls: Flyer[];
  gifts: { readonly kind: GiftKind; position: Vec2 }[];
  /** `position` is the middle of its top. */
  readonly paddle: { position: Vec2; width: number; wideUntil: number; keySpeed: number };
  /** Where the pointer last was, so that a resting mouse doesn't fight the keys. */
  pointerX: number | null;
  strikes: (Impact & { readonly brick: Brick })[];
  lastBounce: BounceRecord | null;
  /** What happened in the last step, to be heard. */
  cues: Cue[];
}

export function newGame(seed: number): State {
  const position = { x: FIELD.width / 2, y: PADDLE.y };
  return {
    phase: 'title',
    random: { seed },
    time: 0,
    level: 0,
    lives: 3,
    score: 0,
    streak: 0,
    blanks: 0,
    bricks: bricksOf(0),
    balls: [],
    gifts: [],
    paddle: { position, width: PADDLE.width, wideUntil: 0, keySpeed: 0 },
    pointerX: null,
    strikes: [],
    lastBounce: null,
    cues: [],
  };
}

export function isResting({ phase }: State): boolean {
  return phase !== 'serve' && phase !== 'play';
}

export function serveSpeed({ level }: State): number {
  return SERVE_SPEED + 16 * level;
}

export function nextBrickWorth({ streak }: State): number {
  return 10 * Math.min(streak + 1, 10);
}
