// Keeps the markup of components/figure/FigureShell.svelte in step with a live figure.
import type { Readout } from '../../kit/define/figure.ts';
import type { GameButton } from '../../kit/define/game.ts';
import type { Control, Field, HandleButton, Timeline } from '../../kit/run/controls.ts';
import { fieldsHtml } from '../../kit/run/fields.ts';
import { markupHtml } from '../../kit/text/markup.ts';
import { setText } from '../page/text.ts';
import type { Report } from './live-figure.ts';

type Attributes = Record<string, string | number | boolean | undefined>;

const lastShown = new WeakMap<Element, string>();

/** Most frames change little, so each part is touched only when its own data differs. */
function update<T>(
  element: Element | null | undefined,
  data: T,
  show: (element: HTMLElement, data: T) => void,
): void {
  const key = JSON.stringify(data);
  if (!element || lastShown.get(element) === key) return;
  lastShown.set(element, key);
  show(element as HTMLElement, data);
}

function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

function setSlider(slider: Element, min: number, max: number, value: number, text: string): void {
  setAttributes(slider, {
    min,
    max,
    'aria-valuetext': text,
    style: `--filled:${(value - min) / (max - min)}`,
  });
  (slider as HTMLInputElement).value = String(value);
}

function showMarkup(element: HTMLElement, markup: string): void {
  const html = markupHtml(markup);
  if (html !== markup || element.firstElementChild) element.innerHTML = html;
  else setText(element, markup);
}

function showReadouts(list: HTMLElement, items: readonly Readout[]): void {
  while (list.children.length > items.length) list.lastElementChild?.remove();
  items.forEach((item, index) =>
    update(
      list.children[index] ?? list.appendChild(document.createElement('div')),
      item,
      (row, { label, value, role = 'ink', term }) => {
        setAttributes(row, { class: `role-${role}`, 'data-term': term });
        update(
          row.firstElementChild ?? row.appendChild(document.createElement('dt')),
          label,
          showMarkup,
        );
        update(row.children[1] ?? row.appendChild(document.createElement('dd')), value, showMarkup);
      },
    ),
  );
}

function showGameButtons(row: HTMLElement, buttons: readonly GameButton[]): void {
  while (row.children.length > buttons.length) row.lastElementChild?.remove();
  buttons.forEach(({ label, action, disabled, pressed }, index) => {
    const button = row.children[index] ?? row.appendChild(document.createElement('button'));
    setAttributes(button, {
      type: 'button',
      class: 'chip',
      'data-do': 'press',
      value: action,
      disabled: disabled || undefined,
      'aria-pressed': pressed,
    });
    setText(button, label);
  });
}

function showHandles(layer: HTMLElement, handles: readonly HandleButton[]): void {
  const unused = new Map(
    [...layer.children].map((button) => [button.getAttribute('data-handle'), button]),
  );
  for (const { name, label, role, x, y, size } of handles) {
    const button =
      unused.get(name) ??
      layer.appendChild(
        Object.assign(document.createElement('button'), {
          type: 'button',
          className: `handle role-${role}`,
        }),
      );
    unused.delete(name);
    setAttributes(button, {
      'data-handle': name,
      'aria-label': label,
      'aria-description': 'Arrow keys move it.',
    });
    // Set directly, since a custom property would restyle the ring on every move.
    const { style } = button as HTMLElement;
    style.translate = `calc(${100 * x}cqw - 50%) calc(${100 * y}cqh - 50%)`;
    style.setProperty('--size', String(size));
  }
  unused.forEach((button) => button.remove());
}

function showControl(element: HTMLElement, control: Control): void {
  const input = element as HTMLInputElement;
  input.disabled = control.disabled;
  if (control.kind === 'range') {
    setSlider(input, control.min, control.max, control.position, control.text);
    setText(input.nextElementSibling, control.text);
  } else if (input.type === 'checkbox') input.checked = control.value === true;
  else input.ariaPressed = String(control.value === true || control.value === input.value);
}

/** What is being typed stays put, even while the figure moves. */
function showFields(form: HTMLElement, fields: readonly Field[]): void {
  const inputs = (): HTMLInputElement[] => [...form.querySelectorAll('input')];
  const names = [...new Set(inputs().map(({ dataset }) => dataset.field))];
  if (names.join() !== fields.map(({ name }) => name).join()) form.innerHTML = fieldsHtml(fields);
  const numbers = fields.flatMap(({ value }) =>
    typeof value === 'number' ? value : [value.x, value.y],
  );
  inputs().forEach((input, index) => {
    if (!input.dataset.typing && input.valueAsNumber !== numbers[index])
      input.valueAsNumber = numbers[index];
  });
}

function showTimeline(
  row: HTMLElement,
  { playing, slow, step, first, last, clock }: Timeline,
): void {
  const [play, , , timeline, time, slowButton] = row.children;
  const [slider] = timeline.children;
  update(play, playing ? 'Pause' : 'Play', (button, name) =>
    setAttributes(button, { 'aria-label': name, title: name }),
  );
  play.classList.toggle('on', playing);
  setSlider(slider, first, Math.max(last, first + 1), step, playing ? 'playing' : clock);
  setText(time.firstElementChild, clock);
  update(slowButton, slow, (button) => (button.ariaPressed = String(slow)));
}

export function showFailure(root: HTMLElement, failed: boolean): void {
  update(root.querySelector('.failure'), failed, (banner) => {
    banner.hidden = !failed;
    setText(banner, failed ? 'Something went wrong in this figure. Reset starts it again.' : '');
  });
}

export function updateShell(
  root: HTMLElement,
  { console: ui, description, notice, failed }: Report,
): void {
  const part = (selector: string): Element | null => root.querySelector(selector);
  showFailure(root, failed);
  if (!ui) return;
  const { timeline, game } = ui;
  setText(part('[data-description]'), description);
  setText(part(':scope > .notice'), notice);
  update(part('.handles'), ui.handles, showHandles);
  update(part('.readouts'), ui.readouts, showReadouts);
  update(part('.controls'), [ui.controls, ui.presets], (controls) => {
    for (const control of ui.controls)
      controls
        .querySelectorAll(`[name="${control.name}"]`)
        .forEach((input) => update(input, control, showControl));
    controls
      .querySelectorAll('[data-do=case]')
      .forEach((button, index) => (button.ariaPressed = String(ui.presets[index].current)));
  });
  const form = root.querySelector<HTMLElement>('.fields:not([hidden])');
  if (form) showFields(form, ui.fields);
  if (timeline) update(part('.transport'), timeline, showTimeline);
  if (!game) return;
  part('.stage')?.classList.toggle('in-play', timeline?.playing);
  update(part('.status'), game.status, showReadouts);
  update(part('.console > .game-buttons'), game.buttons, showGameButtons);
  update(part('.banner'), game.banner, (card, banner) => {
    card.hidden = !banner;
    setText(card.querySelector('strong'), banner?.title);
    setText(card.querySelector('p'), banner?.text);
    update(card.lastElementChild, banner?.buttons ?? [], showGameButtons);
  });
}
