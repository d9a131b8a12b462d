import { assemble, type Pieces } from '../../reference/pieces.ts';
import { copyWhenReady } from '../platform/clipboard.ts';
import { currentLanguage } from './language.ts';
import { showMissingPart } from './missing-parts.ts';

async function runnableCode(listing: Element, folder: string): Promise<string> {
  const language = currentLanguage();
  const keys = listing.querySelector<HTMLElement>(`pre.${language}`)?.dataset.pieces ?? '';
  const response = await fetch(`${folder}${language}.json`);
  return assemble((await response.json()) as Pieces, keys.split(' '));
}

function selectBelow(listing: Element, code: string): void {
  const field = listing.querySelector('textarea') ?? document.createElement('textarea');
  Object.assign(field, { value: code, readOnly: true, rows: 6, translate: false });
  field.setAttribute('aria-label', 'The code with its helpers, to copy');
  listing.append(field);
  field.focus();
  field.select();
}

/** Copies a button's listing with its helpers, or else selects that for the reader to copy. */
export async function copyListing(button: HTMLElement): Promise<void> {
  const listing = button.closest('.listing');
  if (!listing) return;
  const code = runnableCode(listing, button.dataset.copy ?? '');
  try {
    const [copied, text] = await Promise.all([copyWhenReady(code), code]);
    if (!copied) selectBelow(listing, text);
    button.textContent = copied ? 'Copied' : 'Selected';
    // Safari gives a button no focus to lose.
    document.addEventListener('click', () => (button.textContent = 'Copy'), {
      once: true,
      capture: true,
    });
  } catch {
    showMissingPart();
  }
}
