/** Slow work that is done once. A browser does it a part at a time; `result` does what is left. */
export interface InParts<T> {
  /** Does one more part, or says false if there was none left. */
  advance(): boolean;
  result(): T;
}

/** Nothing is done until it is asked for. `work` yields between parts of a few milliseconds. */
export function inParts<T>(work: Iterator<void, T>): InParts<T> {
  let part: IteratorResult<void, T> | undefined;
  const next = (): IteratorResult<void, T> => (part?.done ? part : (part = work.next()));
  return {
    advance: () => !part?.done && !!next(),
    result() {
      let last = next();
      while (!last.done) last = next();
      return last.value;
    },
  };
}
