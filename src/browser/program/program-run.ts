type FrameCallback = (now: number) => void;

/** The parts of a page that the last lesson's program uses. */
interface ProgramPage {
  document: { querySelector(): HTMLCanvasElement };
  addEventListener(type: string, listener: EventListener): void;
  requestAnimationFrame(callback: FrameCallback): void;
}

export type Program = (page: ProgramPage) => void;

/** One run of a program, which hears only its own canvas and gets frames only when it is given time. */
export class ProgramRun {
  seconds = 0;
  readonly #listening = new AbortController();
  readonly #hertz: number | undefined;
  #frames = 0;
  #onFrame: FrameCallback | undefined;

  /** With `hertz`, frames come as they would on a screen of that speed. */
  constructor(program: Program, canvas: HTMLCanvasElement, hertz?: number) {
    this.#hertz = hertz;
    const { signal } = this.#listening;
    canvas.getContext('2d')?.clearRect(0, 0, canvas.width, canvas.height);
    program({
      document: { querySelector: () => canvas },
      addEventListener: (type, listener) => canvas.addEventListener(type, listener, { signal }),
      requestAnimationFrame: (callback) => (this.#onFrame = callback),
    });
  }

  get wantsFrames(): boolean {
    return this.#onFrame !== undefined;
  }

  advanceTo(seconds: number): void {
    this.seconds = seconds;
    if (!this.#hertz) return this.#frame(seconds);
    while (this.#frames + 1 <= seconds * this.#hertz) this.#frame(++this.#frames / this.#hertz);
  }

  end(): void {
    this.#listening.abort();
  }

  #frame(seconds: number): void {
    const callback = this.#onFrame;
    this.#onFrame = undefined;
    callback?.(seconds * 1000);
  }
}
