import { createHash } from 'node:crypto';

/** In the form that both a security policy and a request's `integrity` take. */
export function hashOf(content: string | Buffer): `sha256-${string}` {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
