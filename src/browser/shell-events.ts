// What the buttons and sliders of a figure's shell do.
import type { Player } from '../kit/player.ts';
import type { LiveFigure } from './live-figure.ts';

/** By the `data-do` of the button. */
type Actions = Record<string, (button: HTMLButtonElement) => void>;

export function listenToShell(live: LiveFigure, more: Actions): void {
  const { root, session } = live;
  const drive = (change: (player: Player) => void): void =>
    live.act(({ player }) => player && change(player));
  const set = (name: string, value: string | boolean): void =>
    live.act((run) => run.set({ [name]: value }));
  const actions: Actions = {
    play: () => live.togglePlay(),
    back: () => drive((player) => player.stepBy(-1)),
    step: () => drive((player) => player.stepBy(1)),
    slow: () => drive((player) => (player.slow = !player.slow)),
    reset: () => live.reset(),
    case: ({ value }) => live.showCase(value),
    press: ({ value }) => session?.press(value),
    sound(button) {
      if (session) button.ariaPressed = String((session.soundOn = button.classList.toggle('on')));
    },
    ...more,
  };

  root.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button');
    if (!button) return;
    const { name, value, dataset } = button;
    if (dataset.do) actions[dataset.do](button);
    else if (name) set(name, value || !live.run.params[name]);
  });
  root.addEventListener('input', ({ target }) => {
    const input = target as HTMLInputElement;
    const { name, type, valueAsNumber } = input;
    if (type === 'checkbox') set(name, input.checked);
    else if (name) live.slide(name, valueAsNumber);
    else if (type === 'range') drive((player) => player.seek(valueAsNumber));
  });
}
