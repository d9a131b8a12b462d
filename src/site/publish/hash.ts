import { createHash } from 'node:crypto';

/** In the form that a security policy takes. */
export function hashOf(content: string | Buffer): `sha256-${string}` {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
