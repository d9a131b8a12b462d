// Testing a bridge, and looking back over a collapse.
import { cloneState } from '../../kit/run/state.ts';
import { clamp } from '../../physics/math/scalar.ts';
import { DT, outcomeOf, placesIn, startCrossing, stepCrossing, type Crossing } from './crossing.ts';
import { LEVELS } from './levels.ts';
import type { State } from './state.ts';

const STEPS_BETWEEN_COPIES = 40;

export function startTrial(state: State): void {
  const crossing = startCrossing(state.design, placesIn(state.world));
  Object.assign(state, { phase: 'testing', crossing, earlier: [], chosen: null, wreck: null });
}

export function stepTrial(state: State, crossing: Crossing): void {
  const { design, noises } = state;
  if (!crossing.firstBreak && crossing.step % STEPS_BETWEEN_COPIES === 0)
    state.earlier = [...state.earlier.slice(-1), cloneState(crossing)];
  stepCrossing(crossing);
  if (crossing.world.breaks.length > 0) noises.push('snap');
  if (crossing.splash?.time === crossing.step * DT) noises.push('splash');
  state.phase = outcomeOf(crossing, LEVELS[design.level].gap) ?? 'testing';
  if (state.phase === 'lost')
    state.wreck = { firstBreak: crossing.firstBreak, step: crossing.step };
  if (state.phase !== 'won') return;
  noises.push('win');
  if (!state.visiting) state.work.won |= 1 << design.level;
}

/** A crossing always runs the same way, so any step of it can be reached from an earlier copy. */
export function scrubTo(state: State, wanted: number): void {
  const [start] = state.earlier;
  const step = clamp(Math.round(wanted), start.step, state.wreck?.step ?? 0);
  if (!state.crossing || state.crossing.step > step) state.crossing = cloneState(start);
  while (state.crossing.step < step) stepCrossing(state.crossing);
}
