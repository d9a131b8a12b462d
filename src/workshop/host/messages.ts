// What the page and a game's worker say to each other.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const DEFAULT_SIZE: Size = { width: 640, height: 480 };
/** Between one tick and the next. The worker keeps to these, so a flood never reaches the page. */
export const MOST_LOGS = 40;
export const MOST_BEEPS = 4;

export type InputEvent =
  | { readonly type: 'keydown' | 'keyup'; readonly id: string }
  | {
      readonly type: 'down' | 'move' | 'up';
      readonly id: number;
      readonly x: number;
      readonly y: number;
    };

/** The page sends one, and no other until it is `done`. */
export interface Tick {
  readonly steps: number;
  readonly events: readonly InputEvent[];
  /** The room for the picture, in the screen's own pixels. */
  readonly room: Size;
  readonly showPhysics: boolean;
}

/** An error as the worker saw it. Its lines count from the top of the worker's script. */
export interface Thrown {
  readonly error: string;
  readonly stack?: string;
  readonly line?: number;
}

export type Reply =
  | { readonly type: 'log'; readonly text: string }
  | { readonly type: 'beep'; readonly hertz: number; readonly seconds: number }
  | { readonly type: 'done'; readonly size: Size }
  | ({ readonly type: 'thrown' } & Thrown);

/** An error as the reader is told it, with their own line. */
export interface Fault {
  readonly message: string;
  readonly line?: number;
}
