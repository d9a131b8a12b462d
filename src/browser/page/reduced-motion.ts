// Figures ask in every frame, so the query is made once.
let calm: MediaQueryList | undefined;

export function prefersCalm(): boolean {
  return (calm ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}
