// One run of a game, seen from the page: it sends the ticks, and ends a worker that doesn't answer.
import { clamp } from '../../physics/math/scalar.ts';
import { advise, ENDLESS } from '../../workshop/host/advice.ts';
import { LONGEST_LOG } from '../../workshop/host/log-text.ts';
import {
  DEFAULT_SIZE,
  MOST_BEEPS,
  MOST_LOGS,
  type Fault,
  type InputEvent,
  type Reply,
  type Size,
  type Thrown,
  type Tick,
} from '../../workshop/host/messages.ts';
import { Pacer } from '../../workshop/host/pacer.ts';
import { requestFrame } from '../platform/clock.ts';
import { locate, SealedWorker, unstarted } from '../platform/sealed-worker.ts';
import { playSound } from '../platform/sound.ts';
import { listenForInput } from './game-input.ts';

/** Silence is counted in checks and not by the clock, so time that the page itself lost is left out. */
const CHECK_MS = 250;
const PATIENCE_CHECKS = 8;
/** Until the reader's code begins, the wait is the browser's. */
const STARTING_CHECKS = 80;
const SLOW_SPEED = 0.25;
const MOST_VOICES = 8;
/** Between ticks. Only a game that has got round its worker's own limits sends this many. */
const MOST_REPLIES = 4 * (MOST_LOGS + MOST_BEEPS);
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** The picture, and the physics over it. The picture is on paper, so black ink shows in any theme. */
const LAYERS = `<style>html{background:#fbf8f2}canvas{position:fixed;inset:0;width:100%;height:100%}</style><canvas width="1" height="1"></canvas><canvas width="1" height="1"></canvas>`;

export interface Settings {
  readonly paused: boolean;
  readonly slow: boolean;
  readonly showPhysics: boolean;
  readonly muted: boolean;
}

export const PLAYING: Settings = { paused: false, slow: false, showPhysics: false, muted: false };

interface Listeners {
  onfault(fault: Fault): void;
  onlog(line: string): void;
  /** Looks for the cause when the worker fails and the browser gives none. */
  explain(source: string): Promise<Thrown | undefined>;
  /** A new picture is up. */
  onframe?(size: Size): void;
}

export class GameRun {
  private settings = PLAYING;
  private readonly stage: HTMLElement;
  private readonly screen = document.createElement('div');
  private readonly worker: SealedWorker<Reply>;
  private readonly listeners: Listeners;
  private readonly ending = new AbortController();
  private readonly pacer = new Pacer();
  private size = DEFAULT_SIZE;
  private events: InputEvent[] = [];
  /** The first picture comes after one update, as every other does. */
  private stepsAsked = 1;
  private inFlight?: Tick;
  private begun = false;
  private silence = 0;
  private replies = 0;
  private onScreen = true;
  private voices = 0;

  /** `runtime` is game-worker.ts, bundled. The game is fitted inside `stage`, which takes its input. */
  constructor(stage: HTMLElement, runtime: string, code: string, listeners: Listeners) {
    [this.stage, this.listeners] = [stage, listeners];
    const { signal } = this.ending;
    const lines = code.split(LINE_END);
    const firstLine = runtime.split(LINE_END).length + 1;
    const onerror = (thrown: Partial<Thrown>): void => {
      const { error, line } = locate(thrown, firstLine, lines.length);
      this.fail({ message: advise(error, line ? lines[line - 1] : ''), line });
    };

    this.screen.style.cssText = 'position:absolute;inset:0;margin:auto;display:grid';
    this.resize(DEFAULT_SIZE);
    stage.append(this.screen);
    this.worker = new SealedWorker<Reply>(`${runtime}\n;${code}`, {
      shown: { parent: this.screen, content: LAYERS },
      onbegin: () => ([this.begun, this.silence] = [true, 0]),
      onmessage: (reply) => (reply.type === 'thrown' ? onerror(reply) : this.receive(reply)),
      onerror,
      explain: listeners.explain,
      onrefusal: (cause) => this.fail({ message: unstarted(cause) }),
    });
    this.screen
      .querySelector('iframe')
      ?.setAttribute('style', 'width:100%;height:100%;min-height:0;border:0;pointer-events:none');

    const toGame = ({ clientX, clientY }: PointerEvent): { x: number; y: number } => {
      const { left, top, width, height } = this.screen.getBoundingClientRect();
      return {
        x: ((clientX - left) * this.size.width) / width,
        y: ((clientY - top) * this.size.height) / height,
      };
    };
    listenForInput(stage, toGame, (event) => this.events.push(event), signal);
    const watchdog = setInterval(() => this.check(), CHECK_MS);
    const watcher = new IntersectionObserver((entries) => {
      this.onScreen = entries[entries.length - 1].isIntersecting;
      requestFrame(this.frame);
    });
    watcher.observe(stage);
    signal.addEventListener('abort', () => {
      clearInterval(watchdog);
      watcher.disconnect();
      this.worker.end();
    });
    this.tick();
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.tick();
    requestFrame(this.frame);
  }

  step(): void {
    this.stepsAsked++;
    this.tick();
  }

  /** Ends the run, and takes its picture away. */
  remove(): void {
    this.ending.abort();
    this.screen.remove();
  }

  private readonly frame = (seconds: number): boolean => {
    if (this.ending.signal.aborted || this.settings.paused || !this.onScreen) return false;
    this.pacer.pass(seconds, this.settings.slow ? SLOW_SPEED : 1);
    const steps = this.inFlight ? 0 : this.pacer.take();
    if (steps > 0) this.tick(steps);
    return true;
  };

  private tick(steps = 0): void {
    if (this.inFlight || this.ending.signal.aborted) return;
    const { clientWidth, clientHeight } = this.stage;
    this.inFlight = {
      steps: steps + this.stepsAsked,
      events: this.events,
      room: { width: clientWidth * devicePixelRatio, height: clientHeight * devicePixelRatio },
      showPhysics: this.settings.showPhysics,
    };
    [this.stepsAsked, this.events, this.replies] = [0, [], 0];
    this.worker.send(this.inFlight);
  }

  /** A paused game is asked too, since a timer of its own may have started a loop. */
  private check(): void {
    if (document.hidden) return;
    if (!this.inFlight) return this.tick();
    if (++this.silence <= (this.begun ? PATIENCE_CHECKS : STARTING_CHECKS)) return;
    this.fail({ message: this.begun ? ENDLESS : unstarted('its worker never began') });
  }

  private receive(reply: Reply): void {
    if (++this.replies > MOST_REPLIES)
      return this.fail({ message: 'This game flooded the page with messages, so we stopped it.' });
    if (reply.type === 'log') this.listeners.onlog(String(reply.text).slice(0, LONGEST_LOG));
    if (reply.type === 'beep') this.beep(reply.hertz, reply.seconds);
    const answered = this.inFlight;
    if (reply.type !== 'done' || !answered) return;
    [this.inFlight, this.silence] = [undefined, 0];
    const { width, height } = reply.size;
    if (width !== this.size.width || height !== this.size.height) this.resize({ width, height });
    if (answered.steps > 0) this.listeners.onframe?.(this.size);
    if (this.stepsAsked > 0 || answered.showPhysics !== this.settings.showPhysics) this.tick();
  }

  /** The stage is a size container, so CSS keeps the picture as large as fits. */
  private resize(size: Size): void {
    this.size = size;
    const shape = size.width / size.height;
    this.screen.style.width = `min(100cqw, 100cqh * ${shape})`;
    this.screen.style.height = `min(100cqh, 100cqw / ${shape})`;
  }

  private beep(hertz: number, length: number): void {
    // Sound that is asked for before the first press would all come at once after it.
    const allowed = navigator.userActivation?.hasBeenActive ?? true;
    if (this.settings.muted || !allowed || this.voices >= MOST_VOICES) return;
    const seconds = clamp(length, 0.01, 2);
    this.voices++;
    setTimeout(() => this.voices--, seconds * 1000);
    playSound({ pitch: clamp(hertz, 20, 10_000), seconds });
  }

  private fail(fault: Fault): void {
    this.ending.abort();
    this.listeners.onfault(fault);
  }
}
