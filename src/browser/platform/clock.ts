// The page's one animation loop. It asks for a frame only while something wants one.

/** Does a frame's work, and says whether it wants another. */
export type Ticker = (seconds: number) => boolean;

/** Each waiting ticker, with the time of its last frame if it had one just before. */
const waiting = new Map<Ticker, number | null>();
let requested = false;

function frame(now: number): void {
  const due = [...waiting];
  waiting.clear();
  requested = false;
  for (const [ticker, last] of due) {
    if (!ticker(last === null ? 0 : (now - last) / 1000)) continue;
    requestFrame(ticker);
    waiting.set(ticker, now);
  }
}

export function requestFrame(ticker: Ticker): void {
  if (!waiting.has(ticker)) waiting.set(ticker, null);
  if (requested) return;
  requested = true;
  requestAnimationFrame(frame);
}

/** Turns true once this task's share of work is used up, so that the page stays responsive. */
export function frameBudget(milliseconds = 6): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}

/** Calls `advance` until it says false, letting input and painting in between its parts. */
export async function workInParts(advance: () => boolean): Promise<void> {
  let outOfTime = frameBudget(20);
  while (advance()) {
    if (!outOfTime()) continue;
    await new Promise((resume) => setTimeout(resume));
    outOfTime = frameBudget(20);
  }
}
