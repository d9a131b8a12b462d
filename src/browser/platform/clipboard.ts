/** Says whether it worked: a page without HTTPS, as in a classroom, has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the listing that a button belongs to, or else selects it for the reader to copy. */
export async function copyListing(button: HTMLElement): Promise<void> {
  const code = button.parentElement?.querySelector('code');
  if (!code) return;
  const text = [...code.querySelectorAll('.source')].map((line) => line.textContent).join('\n');
  const copied = await copyText(`${text}\n`);
  if (!copied) getSelection()?.selectAllChildren(code);
  button.textContent = copied ? 'Copied' : 'Selected';
  button.addEventListener('blur', () => (button.textContent = 'Copy'), { once: true });
}
