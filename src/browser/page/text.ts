/** Leaves equal text alone, or a screen reader would read it out again. */
export function setText(element: Element | null, text = ''): void {
  if (!element || element.textContent === text) return;
  // Changing a text node costs far less than replacing it.
  if (element.firstChild instanceof Text && element.childNodes.length === 1 && text)
    element.firstChild.data = text;
  else element.textContent = text;
}
