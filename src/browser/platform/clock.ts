// The page's one animation loop. It asks for a frame only while something wants one.

/**
 * Does a frame's work, and says whether it wants another. It yields wherever the work may be
 * broken off: on a slow device the rest is done in a later task, so that input can come between.
 */
export type Ticker = (seconds: number) => Iterator<void, boolean>;

/** Each waiting ticker, with the time of its last frame if it had one just before. */
const waiting = new Map<Ticker, number | null>();
const underWay = new Set<Ticker>();
let requested = false;
let scrolledTo = 0;

/** Does as much as there is time for at once, and the rest in later tasks. */
async function work(ticker: Ticker, now: number | null, outOfTime: () => boolean): Promise<void> {
  const last = waiting.get(ticker) ?? null;
  const parts = ticker(last === null || now === null ? 0 : (now - last) / 1000);
  waiting.delete(ticker);
  underWay.add(ticker);
  let part;
  do {
    if (outOfTime()) {
      await nextTask();
      outOfTime = frameBudget();
    }
    part = parts.next();
  } while (!part.done);
  underWay.delete(ticker);
  if (part.value) waiting.set(ticker, now ?? last);
  if (waiting.has(ticker)) wake(ticker);
}

function frame(now: number): void {
  // A frame that scrolls has enough to do, and nobody can tell that a figure in it is one frame old.
  const outOfTime = scrollY === scrolledTo ? frameBudget() : () => true;
  scrolledTo = scrollY;
  requested = false;
  for (const ticker of [...waiting.keys()]) {
    if (!underWay.has(ticker)) void work(ticker, now, outOfTime);
  }
}

export function wake(ticker: Ticker): void {
  if (!waiting.has(ticker)) waiting.set(ticker, null);
  if (requested) return;
  requested = true;
  requestAnimationFrame(frame);
}

/** As `wake`, without waiting for a frame. */
export function wakeNow(ticker: Ticker): void {
  if (underWay.has(ticker)) wake(ticker);
  else void work(ticker, null, frameBudget());
}

/** Resolves in a task of its own, so that input and painting can come first. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Turns true once this task's share of work is used up, so that the page stays responsive. */
export function frameBudget(milliseconds = 6): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}
