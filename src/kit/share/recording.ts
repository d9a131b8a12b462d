// A run's measurements over time, by replaying a copy of it.
import { secondsAt } from '../define/clock.ts';
import type { AnySituation } from '../define/figure.ts';
import { NO_INPUT } from '../define/input.ts';
import { History } from '../run/history.ts';
import type { Run } from '../run/run.ts';
import { cloneState } from '../run/state.ts';

/** For a run that has hardly begun, and has no set length. */
const LEAST_STEPS = 300;

/** Yields after every step, so that a caller can keep a page responsive. The run may go on meanwhile. */
export function* recordRun(run: Run): Generator<void, (string | number)[][]> {
  const { player, figure } = run;
  const { simulation } = figure;
  if (!player || !simulation) return [];
  const { history, options, length, dt } = player.playback;
  const head = Math.max(player.playback.head, player.step);
  const last = length < Infinity ? length : Math.max(head, figure.game ? 0 : LEAST_STEPS);

  const past = new History(history.log);
  const future = { ...NO_INPUT, settings: player.settings };
  const viewing = Object.entries(run.params).filter(
    ([name]) => figure.params[name].effect === 'view',
  );
  const base = { ...options.params, ...Object.fromEntries(viewing) };
  const start = history.checkpointBefore(history.first);
  const state = cloneState(start.state);

  const records: Readonly<Record<string, number>>[] = [];
  for (let step = start.step; step <= last; step++) {
    const input = step > head ? future : past.inputAt(step - 1);
    const params = { ...base, ...input.settings };
    if (step > start.step) simulation.step(state, params, input, options.uses);
    const situation = { ...params, ...figure.measure?.(params, state, options.uses), state };
    records.push({
      ...(simulation.clockColumns?.(step) ?? secondsAt(step, dt)),
      ...figure.record?.(situation as AnySituation),
    });
    yield;
  }
  const headings = [...new Set(records.flatMap(Object.keys))];
  return [headings, ...records.map((record) => headings.map((heading) => record[heading] ?? NaN))];
}
