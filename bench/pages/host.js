import { createServer } from 'node:http';
import { siteHandler } from '../../src/cli/site-handler.ts';

/** As `carom serve` does, but with gzip alone, in which the budgets are stated. */
export function serveSite() {
  const handler = siteHandler('dist');
  const server = createServer((request, response) => {
    request.headers['accept-encoding'] = 'gzip';
    handler(request, response);
  });
  return new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(server)));
}
