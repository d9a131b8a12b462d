import { createHash } from 'node:crypto';
import { FRAME_SCRIPT } from '../../exercises/frame-source.ts';

export function hashOf(content: string | Buffer): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

/** Adds a content security policy that allows only the site itself. It is in the page, so any host will do. */
export function withPolicy(html: string): string {
  const inline = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, script]) => script,
  );
  const hashes = [...new Set([...inline, FRAME_SCRIPT])].map((script) => `'${hashOf(script)}'`);
  const policy = [
    `default-src 'self'`,
    // The search runs on WebAssembly.
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(' ')}`,
    // Formulas and handles are placed by style attributes.
    `style-src 'self' 'unsafe-inline'`,
    // The editor draws a few marks from data, and a reader's code runs in a worker made from a blob.
    `img-src 'self' data:`,
    `worker-src 'self' blob:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
  ];
  return html.replace(
    /<meta charset[^>]*>/,
    (charset) =>
      `${charset}<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
  );
}
