import blank from './blank.js?raw';
import breakout from './breakout.js?raw';
import golf from './golf.js?raw';
import pinball from './pinball.js?raw';
import pong from './pong.js?raw';
import pool from './pool.js?raw';
import slingshot from './slingshot.js?raw';
import { SUGGESTIONS, type Suggestion } from './suggestions.ts';

export type StarterName = keyof typeof SUGGESTIONS;

export interface Starter {
  readonly title: string;
  readonly blurb: string;
  readonly code: string;
  readonly suggestions: readonly Suggestion[];
}

function starter(name: StarterName, title: string, code: string, blurb: string): Starter {
  return { title, blurb, code, suggestions: SUGGESTIONS[name] };
}

export const STARTERS: Record<StarterName, Starter> = {
  breakout: starter('breakout', 'Breakout', breakout, 'A paddle, a ball and a wall to clear.'),
  pong: starter('pong', 'Pong', pong, 'Curved paddles, and a computer with a weakness.'),
  golf: starter('golf', 'Golf', golf, 'Four holes, with sand, stones and a bank shot.'),
  pool: starter('pool', 'Pool', pool, 'Clear the table before you run out of misses.'),
  pinball: starter('pinball', 'Pinball', pinball, 'Flippers, bumpers and three lanes to light.'),
  slingshot: starter('slingshot', 'Slingshot', slingshot, 'Four stones, and towers that topple.'),
  blank: starter('blank', 'Blank', blank, 'A ball that you can move. The rest is up to you.'),
};
