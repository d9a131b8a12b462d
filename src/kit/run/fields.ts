import { escapeHtml, markupHtml, plainText } from '../text/markup.ts';
import type { Field } from './controls.ts';

export const NOT_A_NUMBER = 'Type a number, such as 2.5 or -3.';

/** A box for each number that can be typed. Screen readers take the arrow keys, so every handle has them. */
export function fieldsHtml(fields: readonly Field[]): string {
  const fieldHtml = ({ name, label, role, value }: Field): string => {
    const parts = typeof value === 'number' ? { value } : { x: value.x, y: value.y };
    const boxes = Object.entries(parts).map(
      ([part, number]) =>
        `<input type="number" step="any" autocomplete="off" data-field="${name}" data-part="${part}" aria-label="${escapeHtml(plainText(label))} ${part}" value="${number}">`,
    );
    return `<div class="field role-${role}"><span aria-hidden="true">${markupHtml(label)}</span>${boxes.join('')}</div>`;
  };
  return fields.map(fieldHtml).join('');
}
