// The page's one animation loop. It asks for a frame only while something wants one.

/** Does a frame's work, and says whether it wants another. */
export type Ticker = (seconds: number) => boolean;

/** Each waiting ticker, with the time of its last frame if it had one just before. */
let waiting = new Map<Ticker, number | null>();
let requested = false;

function frame(now: number): void {
  const due = waiting;
  waiting = new Map();
  requested = false;
  for (const [ticker, last] of due) {
    if (!ticker(last === null ? 0 : (now - last) / 1000)) continue;
    wake(ticker);
    waiting.set(ticker, now);
  }
}

export function wake(ticker: Ticker): void {
  if (!waiting.has(ticker)) waiting.set(ticker, null);
  if (requested) return;
  requested = true;
  requestAnimationFrame(frame);
}

/** Resolves in a task of its own, so that input and painting can come first. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Turns true once this frame's share of work is used up, so that the page stays responsive. */
export function frameBudget(milliseconds = 6): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}
