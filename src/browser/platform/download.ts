export function download(name: string, content: Blob | string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
