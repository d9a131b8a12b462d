let answer: Promise<boolean> | undefined;

/**
 * Asks the browser not to delete the site's storage, and says whether it agreed. Firefox puts the
 * question to the reader, so ask only when there is work to lose.
 */
export function askToPersist(): Promise<boolean> {
  // A page served over plain HTTP has no `navigator.storage`.
  return (answer ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false));
}
