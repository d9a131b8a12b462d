// Brings a Stage.astro to life. Nothing is fetched, and nothing moves, until the reader asks.
import { showMissingPart } from '../page/missing-parts.ts';
import { copyText } from '../platform/clipboard.ts';
import { requestFrame } from '../platform/clock.ts';
import { download } from '../platform/download.ts';
import { ProgramRun, type Program } from './program-run.ts';

const LONGEST_FRAME = 0.1;
const PLAY_LABELS = { still: 'Run', running: 'Pause', paused: 'Go on', ended: 'Run' };
type State = keyof typeof PLAY_LABELS;

export class LiveStage {
  readonly #root: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  #run: ProgramRun | undefined;
  #state: State = 'still';

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#canvas = this.#part('canvas');
    const actions: Record<string, (button: HTMLElement) => unknown> = {
      play: () => this.#playOrPause(),
      restart: () => this.#start(),
      copy: (button) => this.#copy(button),
      save: () => download(`${root.dataset.stage}.html`, this.#file(), 'text/html'),
    };
    for (const button of root.querySelectorAll<HTMLElement>('[data-do]'))
      button.addEventListener('click', () => actions[button.dataset.do ?? ''](button));
    root.addEventListener('change', () => this.#start());
    this.#part('.program-screen').addEventListener('click', () => {
      if (this.#state !== 'running') this.#playOrPause();
    });
    this.#canvas.addEventListener('pointerdown', ({ pointerId }) =>
      this.#canvas.setPointerCapture(pointerId),
    );
    this.#canvas.addEventListener('keydown', (event) => {
      if (event.altKey || event.metaKey || !/^(ArrowLeft|ArrowRight|Space)$/.test(event.code))
        return;
      event.preventDefault();
      if (event.code === 'Space' && !event.repeat) this.#playOrPause();
    });
    new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting && this.#state === 'running') this.#enter('paused');
    }).observe(this.#canvas);
  }

  #part<Part extends HTMLElement>(selector: string): Part {
    const part = this.#root.querySelector<Part>(selector);
    if (!part) throw new Error(`The stage "${this.#root.dataset.stage}" has no ${selector}`);
    return part;
  }

  #file(): string {
    return this.#part('.program-file code').textContent ?? '';
  }

  /** With no clipboard, the file is shown and selected. */
  async #copy(button: HTMLElement): Promise<void> {
    const copied = await copyText(this.#file());
    if (!copied) {
      this.#part<HTMLDetailsElement>('.program-file').open = true;
      getSelection()?.selectAllChildren(this.#part('.program-file code'));
    }
    button.textContent = copied ? 'Copied' : 'Selected';
    const once = { once: true, capture: true };
    document.addEventListener('click', () => (button.textContent = 'Copy'), once);
  }

  #playOrPause(): void {
    if (this.#state === 'running') this.#enter('paused');
    else if (this.#state === 'paused') this.#enter('running');
    else void this.#start();
  }

  async #start(): Promise<void> {
    let program: Program;
    try {
      program = (await import(/* @vite-ignore */ `${this.#root.dataset.script}`)).default;
    } catch {
      return showMissingPart();
    }
    const screen = this.#root.querySelector<HTMLInputElement>(':checked');
    this.#run?.end();
    this.#run = new ProgramRun(program, this.#canvas, screen ? Number(screen.value) : undefined);
    this.#enter(this.#run.wantsFrames ? 'running' : 'ended');
  }

  #enter(state: State): void {
    this.#state = this.#root.dataset.state = state;
    this.#part('[data-do="play"]').textContent = PLAY_LABELS[state];
    if (state !== 'running') return;
    this.#canvas.scrollIntoView({ block: 'nearest' });
    if (this.#canvas.tabIndex === 0) this.#canvas.focus({ preventScroll: true });
    requestFrame(this.#tick);
  }

  readonly #tick = (elapsed: number): boolean => {
    if (!this.#run || this.#state !== 'running') return false;
    const limit = Number(this.#root.dataset.seconds ?? Infinity);
    this.#run.advanceTo(Math.min(limit, this.#run.seconds + Math.min(elapsed, LONGEST_FRAME)));
    if (this.#run.seconds === limit) this.#enter('ended');
    return this.#run.seconds < limit;
  };
}
