import { once } from 'node:events';
import { createServer } from 'node:http';
import { siteHandler } from '../../src/cli/site-handler.ts';

/** On a port of its own, so of another origin than the site. Use with `await using`. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop,
    [Symbol.asyncDispose]: async () => stop(),
  };
}

export const serveHostPage = (body) =>
  serve((_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' })
      .end(`<!doctype html><link rel="icon" href="data:,">${body}`),
  );

export const serveFolder = (folder) => serve(siteHandler(folder));
