// carom serve: the built site, from the installed package.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderANSI } from 'uqr';
import { readNumber, readOptions, UsageError } from './options.ts';
import { siteHandler } from './site-handler.ts';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

/** The names by which other devices can reach a server that listens on `host`. */
function reachableAt(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  return addresses.length > 0 ? addresses.map(({ address }) => address) : ['localhost'];
}

export async function serve(args: string[]): Promise<void> {
  const { options, words } = readOptions(args, ['port', 'host']);
  if (words.length > 0)
    throw new UsageError(`serve takes no "${words[0]}". Its options are --port and --host.`);
  const port = readNumber('port', options.port ?? '4321', 0, 65535);
  if (!Number.isInteger(port))
    throw new UsageError(`--port must be a whole number, not "${options.port}".`);
  if (!existsSync(join(SITE, '404.html')))
    throw new UsageError('The site hasn’t been built. Run: npm run build');

  const { host = '127.0.0.1' } = options;
  const server = createServer(siteHandler(SITE)).listen(port, host);
  await once(server, 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      throw new UsageError(
        `Port ${port} is taken by another program. Try: carom serve --port ${port === 65535 ? 4321 : port + 1}`,
      );
    if (code === 'EACCES')
      throw new UsageError(`You aren’t allowed to use port ${port}. Try one above 1023.`);
    throw new UsageError(
      `Can’t listen on "${host}", which may not be this machine’s address (${code ?? message}). Try --host 0.0.0.0`,
    );
  });

  const addresses = reachableAt(host).map(
    (name) =>
      `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`,
  );
  console.log(`Carom is at ${addresses.join(' and ')}`);
  console.log(
    options.host
      ? `\n${renderANSI(addresses[0], { border: 2 })}\n`
      : 'Only this machine can open it. To let a class in, add --host 0.0.0.0',
  );
  console.log('Press Ctrl+C to stop.');
}
