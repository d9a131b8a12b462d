import type { Vec2, World } from '../../physics/index.ts';

/** What a recipe's `start` makes, and its `update` changes. */
export interface Game {
  world: World;
  /** Written in a corner. */
  score?: number;
  /** Points, drawn joined by dashes. */
  line?: Vec2[];
}

/** A mouse or a finger, and whether it is pressed. */
export interface Pointer {
  position: Vec2;
  down: boolean;
}

export interface ScoredGame extends Game {
  score: number;
}
