// What the buttons, and the keys that stand for them, do.
import { emptyDesign } from './design.ts';
import { placesIn } from './crossing.ts';
import { LEVELS } from './levels.ts';
import { planToRemove, type Plan } from './plan.ts';
import { edit, ownDesign, planOf, save, siteFor, travel, type State } from './state.ts';
import { writeDesign } from './text.ts';
import { scrubTo, startTrial } from './trial.ts';

function carryOut(state: State, { result, joint }: Plan): void {
  if (result) return edit(state, result);
  if (state.chosen === null && joint !== undefined) state.chosen = joint;
  else {
    if (joint !== state.chosen) state.noises.push('refuse');
    state.chosen = null;
  }
}

const WHILE_BUILDING: Readonly<Record<string, ((state: State) => void) | undefined>> = {
  place: (state) => carryOut(state, planOf(state)),
  erase: (state) =>
    carryOut(state, planToRemove(state.design, placesIn(state.world), state.cursor.target)),
  remove: (state) => Object.assign(state, { removing: !state.removing, chosen: null }),
  undo: (state) => travel(state, state.undo, state.redo),
  redo: (state) => travel(state, state.redo, state.undo),
  clear: (state) => edit(state, emptyDesign(state.design.level)),
  test: startTrial,
  // Undo brings back the design that this one replaces.
  adopt(state) {
    const own = writeDesign(ownDesign(state.work, state.design.level));
    Object.assign(state, { visiting: false, undo: [own], redo: [] });
    save(state);
  },
};

export function act(state: State, action: string): void {
  const level = LEVELS.findIndex(({ name }) => name === action);
  const firstBreak = state.wreck?.firstBreak;
  if (level >= 0) {
    Object.assign(state, siteFor(ownDesign(state.work, level)));
    save(state);
  } else if (action === 'levels') {
    state.phase = 'levels';
  } else if (action === 'review' && firstBreak) {
    state.phase = 'review';
    scrubTo(state, firstBreak.step - 1);
  } else if (action === 'start' || (action === 'test' && state.phase !== 'building')) {
    Object.assign(state, { phase: 'building', crossing: null, earlier: [], chosen: null });
  } else if (state.phase === 'building') {
    WHILE_BUILDING[action]?.(state);
  }
}
