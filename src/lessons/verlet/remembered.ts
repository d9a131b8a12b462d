/** Keeps the latest answer, so that paths are traced when a control moves and not every frame. */
export function remembered<Inputs extends unknown[], Answer>(
  compute: (...inputs: Inputs) => Answer,
): (...inputs: Inputs) => Answer {
  let latest: { key: string; answer: Answer } | undefined;
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    if (latest?.key !== key) latest = { key, answer: compute(...inputs) };
    return latest.answer;
  };
}
