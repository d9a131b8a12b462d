export const when = (at: number, timeStyle: 'short' | 'medium' = 'short'): string =>
  new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle });
