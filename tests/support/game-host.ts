// Runs a workshop starter with no browser, and lets a test be its player.
import { readFileSync } from 'node:fs';
import { constants, createContext, runInContext } from 'node:vm';
import * as library from '../../src/physics/index.ts';
import type { Vec2, World } from '../../src/physics/index.ts';

/** What the player holds down: keys by their codes, and fingers by where they are. */
export interface Input {
  keys?: string[];
  fingers?: Vec2[];
}

export interface HostedGame {
  readonly world: World;
  /** The value of an expression among the script's top-level names. */
  read<Value = number>(expression: string): Value;
  /** Runs so many updates with this input held. */
  play(input?: Input, updates?: number): void;
  /** Draws a frame, and returns the words in it. */
  words(): string;
}

export function starterSource(name: string): string {
  return readFileSync(new URL(`../../src/workshop/starters/${name}.js`, import.meta.url), 'utf8');
}

export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** `code` stands in for the starter's own. */
export function hostGame(name: string, seed = 1, code = starterSource(name)): HostedGame {
  const keys = new Set<string>();
  const pressed = new Set<string>();
  const pointer = { x: 0, y: 0, down: false, pressed: false, released: false };
  const pointers: Vec2[] = [];
  const canvas = { width: 640, height: 480 };
  const given = { canvas, keys, pressed, pointer, pointers, random: seededRandom(seed), beep() {} };
  // An ordinary global object is much faster to read than a contextified one.
  const context = Object.assign(createContext(constants.DONT_CONTEXTIFY), library, given);
  Object.assign(context, { Carom: library, structuredClone });
  runInContext(code, context, { filename: `${name}.js` });
  const currentWorld: () => World = runInContext('() => world', context);

  function hold({ keys: codes = [], fingers = [] }: Input): void {
    pressed.clear();
    for (const code of codes) if (!keys.has(code)) pressed.add(code);
    keys.clear();
    for (const code of codes) keys.add(code);
    const down = fingers.length > 0;
    const edges = { pressed: down && !pointer.down, released: !down && pointer.down };
    Object.assign(pointer, fingers[0], edges, { down });
    pointers.splice(0, pointers.length, ...fingers);
  }

  return {
    get world() {
      return currentWorld();
    },
    read: (expression) => runInContext(expression, context),
    play(input = {}, updates = 1) {
      for (let i = 0; i < updates; i++) {
        hold(input);
        context.update(1 / 60);
      }
    },
    words() {
      const written: string[] = [];
      const fillText = (text: unknown): number => written.push(String(text));
      context.draw(new Proxy({}, { get: (_, key) => (key === 'fillText' ? fillText : () => {}) }));
      return written.join('\n');
    },
  };
}
