/** Says whether it worked: a page without HTTPS, as in a classroom, has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Safari lets a page write only during the click itself, but takes a promise of the text. */
export async function copyWhenReady(text: Promise<string>): Promise<boolean> {
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    // Firefox 115 has no ClipboardItem, and allows a few seconds after the click instead.
    await blob;
    return copyText(await text);
  }
}
