// A reader's code, running where it can harm nothing: in a worker, inside a frame with no origin.
import { show, type Failure, type Outcome } from '../../exercises/code.ts';
import { FRAME_DOCUMENT } from '../../exercises/frame-source.ts';
import { MOST_LOG_LINES, workerSource } from '../../exercises/worker-source.ts';

const PATIENCE_MS = 1000;
/** The first call also waits for the worker to start. */
const STARTING_MS = 500;
/** How long the frame has to say that it has started the worker. */
const FRAME_MS = 10_000;
const ENDLESS =
  'Your code was still running after a second, so we stopped it. Is there a loop that never ends? Nothing is lost: change it and run again.';

const unstarted = (cause: string): Failure => ({
  error: `This browser couldn’t start your code (${cause.replace(/\.$/, '')}). That is no fault of yours, and nothing is lost. Run it again, or try another browser.`,
});

interface Message {
  /** Why there is no worker. */
  readonly refused?: string;
  readonly log?: unknown[];
  readonly value?: unknown;
  readonly error?: string;
  readonly stack?: string;
  readonly line?: number;
}

export class ReaderCode {
  /** Set once it can answer no more calls. */
  ended: Failure | null = null;
  private readonly frame = document.createElement('iframe');
  private readonly calls = new MessageChannel();
  private readonly status = new MessageChannel();
  private readonly firstLine: number;
  private readonly lines: number;
  private queue: Promise<unknown>;
  private answer: (outcome: Outcome) => void = () => {};
  private allowance = PATIENCE_MS + STARTING_MS;

  constructor(name: string, prelude: string, code: string, log: (line: string) => void) {
    const { source, firstLine } = workerSource(name, prelude, code);
    const { frame, calls, status } = this;
    this.firstLine = firstLine;
    this.lines = code.split('\n').length;
    let logged = 0;
    calls.port1.onmessage = ({ data }: MessageEvent<Message>) => {
      if (!Array.isArray(data.log))
        return this.answer(data.error === undefined ? { value: data.value } : this.located(data));
      const text = data.log.map((part) => (typeof part === 'string' ? part : show(part))).join(' ');
      if (logged++ <= MOST_LOG_LINES)
        log(
          logged > MOST_LOG_LINES
            ? `… only the first ${MOST_LOG_LINES} lines are shown.`
            : text.slice(0, 400),
        );
    };
    this.queue = new Promise((started) => {
      const timer = setTimeout(() => this.stop(unstarted('its frame never answered')), FRAME_MS);
      const stopWaiting = (this.answer = () => started(clearTimeout(timer)));
      status.port1.onmessage = ({ data }: MessageEvent<Message>) => {
        if (data.refused !== undefined) this.stop(unstarted(data.refused));
        else if (data.error !== undefined) this.stop(this.located(data));
        stopWaiting();
      };
    });
    frame.setAttribute('sandbox', 'allow-scripts');
    Object.assign(frame, { hidden: true, title: 'Runs your code', srcdoc: FRAME_DOCUMENT });
    frame.addEventListener(
      'load',
      () => frame.contentWindow?.postMessage(source, '*', [calls.port2, status.port2]),
      { once: true },
    );
    document.body.append(frame);
  }

  call(args: unknown[]): Promise<Outcome> {
    const outcome = this.queue.then(() => this.ended ?? this.send(args));
    this.queue = outcome;
    return outcome;
  }

  stop(reason: Failure = { error: 'Stopped.' }): void {
    this.ended ??= reason;
    this.status.port1.postMessage('stop');
    this.calls.port1.close();
    this.frame.remove();
    this.answer(this.ended);
  }

  private send(args: unknown[]): Promise<Outcome> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.stop({ error: ENDLESS }), this.allowance);
      this.allowance = PATIENCE_MS;
      this.answer = (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      };
      this.calls.port1.postMessage(args);
    });
  }

  /** The innermost line of the error that is the reader's, and not a helper's. */
  private located({ error, stack, line }: Message): Failure {
    const inStack = [...String(stack).matchAll(/:(\d+):\d+\)?$/gm)].map(([, found]) =>
      Number(found),
    );
    const own = [line ?? 0, ...inStack].find((found) => found >= this.firstLine);
    return {
      error: String(error).replace(/^Uncaught /, ''),
      line: own && Math.min(this.lines, own - this.firstLine + 1),
    };
  }
}
