// Which sleeping bodies an edit disturbs. The solver wakes the rest of their pile.
import type { ItemKind } from '../../scene/types.ts';
import { BODY, indexOfKey, kindOfKey, KINDS } from '../keys.ts';
import { ABSENT, type State } from '../state.ts';

export function wake({ bodies }: State, body: number): void {
  bodies.columns.asleep[body] = bodies.columns.restedFor[body] = 0;
}

export function wakeAll({ bodies }: State): void {
  bodies.columns.asleep.fill(0);
  bodies.columns.restedFor.fill(0);
}

/** Wakes the bodies that touch the chosen items, or are hinged to them or by them. */
export function wakeAround(
  state: State,
  kind: ItemKind,
  isChosen: (index: number) => boolean,
): void {
  const { touches, hinges } = state;
  const { a, b } = touches.columns;
  const wakeIfTouching = (key: number, other: number): void => {
    if (KINDS[kindOfKey(key)] === kind && kindOfKey(other) === BODY && isChosen(indexOfKey(key)))
      wake(state, indexOfKey(other));
  };
  for (let row = 0; row < touches.count; row++) {
    wakeIfTouching(a[row], b[row]);
    wakeIfTouching(b[row], a[row]);
  }
  if (kind === 'joints' && touches.count > 0) {
    const { from, to } = state.links.columns;
    wakeAround(state, 'links', (link) => isChosen(from[link]) || isChosen(to[link]));
  }
  if (kind !== 'bodies' && kind !== 'hinges') return;
  const { from, to } = hinges.columns;
  for (let row = 0; row < hinges.count; row++) {
    if (kind === 'hinges' ? !isChosen(row) : !isChosen(from[row]) && !isChosen(to[row])) continue;
    wake(state, from[row]);
    if (to[row] !== ABSENT) wake(state, to[row]);
  }
}
