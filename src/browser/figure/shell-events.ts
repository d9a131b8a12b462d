// What the buttons and sliders of a figure's shell do.
import { NOT_A_NUMBER } from '../../kit/run/fields.ts';
import { handlesOf } from '../../kit/run/handles.ts';
import type { Player } from '../../kit/run/player.ts';
import type { LiveFigure } from './live-figure.ts';

/** By the `data-do` of the button. */
type Actions = Record<string, (button: HTMLButtonElement) => void>;

export function listenToShell(live: LiveFigure, share: () => void): void {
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
    share,
    type(button) {
      const fields = root.querySelector('.fields') as HTMLElement;
      button.ariaExpanded = String(!fields.toggleAttribute('hidden'));
      live.redraw();
    },
  };

  root.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button');
    if (!button) return;
    const { name, value, dataset } = button;
    if (dataset.do) actions[dataset.do](button);
    else if (name) set(name, value || !live.run.params[name]);
  });
  root.addEventListener('change', ({ target }) => {
    const input = target as HTMLInputElement;
    const field = live.report.console?.fields.find(({ name }) => name === input.dataset.field);
    if (!field) return;
    const typed = input.valueAsNumber;
    input.setCustomValidity(Number.isFinite(typed) ? '' : NOT_A_NUMBER);
    if (!input.reportValidity()) return;
    delete input.dataset.typing;
    // Read afresh, since its other part may have been typed since the last frame.
    const value = handlesOf(live.run).find(({ name }) => name === field.name)?.value;
    live.type(
      field.name,
      typeof value === 'object' ? { ...value, [input.dataset.part ?? '']: typed } : typed,
    );
  });
  root.addEventListener('focusout', ({ target }) => {
    const input = target as HTMLInputElement;
    if (!input.dataset.typing) return;
    delete input.dataset.typing;
    input.setCustomValidity('');
    live.redraw();
  });
  root.addEventListener('input', ({ target }) => {
    const input = target as HTMLInputElement;
    const { name, type, valueAsNumber } = input;
    if (type === 'number') input.dataset.typing = 'yes';
    else if (type === 'checkbox') set(name, input.checked);
    else if (name) live.slide(name, valueAsNumber);
    else if (type === 'range') drive((player) => player.seek(valueAsNumber));
  });
}
