// The numbers in formulas and listings that follow a figure.

export function liveValuesOf(id: string): (values: Readonly<Record<string, string>>) => void {
  const slots = document.querySelectorAll<HTMLElement>(`[data-live^="${id}."]`);
  return (values) => {
    for (const slot of slots) {
      const text = values[(slot.dataset.live as string).slice(id.length + 1)];
      if (text === undefined || text === slot.textContent) continue;
      // Changing a text node costs less than replacing it.
      if (slot.firstChild instanceof Text) slot.firstChild.data = text;
      else slot.textContent = text;
    }
  };
}
