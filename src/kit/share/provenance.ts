/**
 * Whose work is on the screen. It is set by whatever opened that work, and is never read back from
 * the address. Only the reader's own is saved over, and only their own play counts for a best score.
 */
export type Provenance = 'own' | 'preset' | 'link';
