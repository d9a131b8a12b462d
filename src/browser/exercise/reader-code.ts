// A reader's code, running where it can harm nothing: in a worker, inside a frame with no origin.
import { show, type Failure, type Outcome } from '../../exercises/code.ts';
import { MOST_LOG_LINES, workerSource } from '../../exercises/worker-source.ts';
import { locate, SealedWorker, unstarted } from '../platform/sealed-worker.ts';
import { findSyntaxError } from '../platform/syntax-error.ts';

const PATIENCE_MS = 1000;
/** The first call also waits for the worker to start. */
const STARTING_MS = 500;
const ENDLESS =
  'Your code was still running after a second, so we stopped it. Is there a loop that never ends? Nothing is lost: change it and run again.';

interface Message {
  readonly log?: unknown[];
  readonly value?: unknown;
  readonly error?: string;
  readonly stack?: string;
  readonly line?: number;
}

export class ReaderCode {
  /** Set once it can answer no more calls. */
  ended: Failure | null = null;
  private readonly worker: SealedWorker<Message>;
  private readonly firstLine: number;
  private readonly lines: number;
  private queue: Promise<unknown>;
  private answer: (outcome: Outcome) => void = () => {};
  private timer?: ReturnType<typeof setTimeout>;
  private allowance = PATIENCE_MS + STARTING_MS;

  constructor(name: string, prelude: string, code: string, log: (line: string) => void) {
    const { source, firstLine } = workerSource(name, prelude, code);
    this.firstLine = firstLine;
    this.lines = code.split('\n').length;
    let logged = 0;
    const onmessage = (data: Message): void => {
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
    this.queue = new Promise((started) => (this.answer = started));
    this.worker = new SealedWorker(source, {
      onmessage,
      explain: () => {
        clearTimeout(this.timer);
        return findSyntaxError(source);
      },
      onstart: () => this.answer({ value: undefined }),
      onerror: (error) => this.stop(this.located(error)),
      onrefusal: (cause) => this.stop({ error: unstarted(cause) }),
    });
  }

  call(args: unknown[]): Promise<Outcome> {
    const outcome = this.queue.then(() => this.ended ?? this.send(args));
    this.queue = outcome;
    return outcome;
  }

  stop(reason: Failure = { error: 'Stopped.' }): void {
    this.ended ??= reason;
    this.worker.remove();
    this.answer(this.ended);
  }

  private send(args: unknown[]): Promise<Outcome> {
    return new Promise((resolve) => {
      this.timer = setTimeout(() => this.stop({ error: ENDLESS }), this.allowance);
      this.allowance = PATIENCE_MS;
      this.answer = (outcome) => {
        clearTimeout(this.timer);
        resolve(outcome);
      };
      this.worker.send(args);
    });
  }

  private located(thrown: Message): Failure {
    return locate(thrown, this.firstLine, this.lines);
  }
}
