// A run's measurements over time, by replaying it.
import type { AnySituation, Figure } from '../define/figure.ts';
import type { Run } from '../run/run.ts';

const MOST_COLUMNS = 40;
/** For a run that has hardly begun, and has no set length. */
const LEAST_STEPS = 300;

/** The numbers in a value, by their paths, for a figure with no `record` of its own. */
function numbersIn(value: unknown, path: string, depth: number): [string, number][] {
  if (typeof value === 'number' || typeof value === 'boolean') return [[path, Number(value)]];
  if (
    typeof value !== 'object' ||
    !value ||
    depth > 3 ||
    'byteLength' in value ||
    (Array.isArray(value) && value.length > 4)
  )
    return [];
  return Object.entries(value).flatMap(([key, field]) =>
    key === 'random' ? [] : numbersIn(field, path ? `${path}.${key}` : key, depth + 1),
  );
}

function recordOf(figure: Figure, situation: AnySituation): Readonly<Record<string, number>> {
  if (figure.record) return figure.record(situation);
  const measured = Object.entries(situation).filter(
    ([name]) => !(name in figure.params) && name !== 'state',
  );
  return Object.fromEntries(
    numbersIn({ ...Object.fromEntries(measured), ...(situation.state as object) }, '', 0).slice(
      0,
      MOST_COLUMNS,
    ),
  );
}

/** Yields after every step, so that a caller can keep a page responsive. Leaves the run where it was. */
export function* recordRun(run: Run): Generator<void, (string | number)[][]> {
  const { player, figure } = run;
  if (!player) return [];
  const { playback, step: resumeAt } = player;
  const last =
    playback.length < Infinity
      ? playback.length
      : Math.max(playback.head, figure.game ? 0 : LEAST_STEPS);
  const records: Record<string, number>[] = [];
  for (let step = playback.history.first; step <= last; step++) {
    player.seek(step);
    records.push({
      step,
      'playing time (s)': step * playback.dt,
      ...recordOf(figure, run.settle().situation()),
    });
    yield;
  }
  player.seek(resumeAt);
  const headings = [...new Set(records.flatMap(Object.keys))];
  return [headings, ...records.map((record) => headings.map((heading) => record[heading] ?? NaN))];
}
