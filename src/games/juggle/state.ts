// What a game of Juggle is made of. Lengths are in peg spacings, and times in seconds.
import type { Impact } from '../../kit/index.ts';
import type { Segment } from '../../physics/geometry/segment.ts';
import type { Random } from '../../physics/math/random.ts';
import type { Vec2 } from '../../physics/math/vector.ts';
import type { Ball } from '../../physics/motion/ball.ts';

export const DT = 1 / 60;
/** The pegs along each side of the board. */
export const SIZE = 7;
export const RADIUS = 0.36;
export const LIVES = 3;
/** The longest band: three pegs along and one across. */
export const REACH = 3.2;
/** How long a new balloon stays put while it is blown up. */
export const INFLATING = 1.4;

export interface Balloon extends Ball {
  /** When it is let go. */
  readonly release: number;
}

export interface Band extends Segment {
  bouncesLeft: number;
  plucked: Impact | null;
}

/** The player's hold on the board. */
export interface Hand {
  /** The peg that is pointed at. */
  cursor: Vec2;
  /** The peg that a new band is hooked on. */
  anchor: Vec2 | null;
  /** The pointer that is down, where it landed, and whether that hooked the band on. */
  press: { readonly id: number; readonly at: Vec2; hooked: boolean } | null;
  /** Where the mouse last was, so that a still one leaves the cursor to the keys. */
  mouse: Vec2 | null;
}

/** Something to be seen and heard for a moment. */
export interface Happening extends Impact {
  readonly kind: 'stretch' | 'refusal' | 'bounce' | 'snap' | 'escape' | 'pop';
  readonly band?: Segment;
  readonly points?: number;
}

export interface Juggle {
  phase: 'ready' | 'playing' | 'cheering' | 'cleared' | 'losing' | 'over';
  time: number;
  /** When the cheering or the losing gives way to a banner. */
  bannerAt: number;
  level: number;
  score: number;
  lives: number;
  /** Bounces so far in this level. */
  bounces: number;
  balloons: Balloon[];
  /** Oldest first. */
  bands: Band[];
  happenings: Happening[];
  readonly hand: Hand;
  readonly random: Random;
}
