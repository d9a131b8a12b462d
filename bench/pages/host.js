import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Compresses text, as any real host does. */
export function serveSite() {
  const zipped = new Map();
  const server = createServer((request, response) => {
    const path = `dist${new URL(request.url, 'http://site').pathname.replace(/\/$/, '/index.html')}`;
    const type = TYPES[extname(path)];
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!type) return response.end(readFileSync(path));
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
    response
      .writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, 'Content-Encoding': 'gzip' })
      .end(zipped.get(path));
  });
  return new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(server)));
}
