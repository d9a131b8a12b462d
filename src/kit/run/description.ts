// A figure in words: its own sentences, and then all that the reader can change, as it stands.
import { num, pair } from '../text/format.ts';
import { plainText } from '../text/markup.ts';
import { controlsOf, type Control } from './controls.ts';
import type { Handle } from './handles.ts';
import type { Run } from './run.ts';
import type { Stage } from './stage.ts';

/** Enough for the finest step of any handle. */
const DIGITS = 3;

function settingOf(control: Control): string {
  if (control.kind === 'toggle') return control.value ? 'on' : 'off';
  return control.kind === 'choice' ? control.options[control.value] : control.text;
}

function placeOf({ value }: Handle): string {
  return typeof value === 'number' ? num(value, DIGITS) : pair(value, DIGITS);
}

export function descriptionOf(run: Run, { situation, handles }: Stage): string {
  const settings = [
    ...handles.filter(({ twin }) => !twin).map((handle) => `${handle.label}: ${placeOf(handle)}`),
    ...controlsOf(run)
      .filter(({ disabled }) => !disabled)
      .map((control) => `${control.label}: ${settingOf(control)}`),
  ];
  const own = run.figure.describe(situation);
  return settings.length ? `${own} You can change these. ${plainText(settings.join('; '))}.` : own;
}
