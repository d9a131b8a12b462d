// The start of a game's worker. The reader's code follows it in the same script, unwrapped.
import { NO_EVENTS } from '../../workshop/host/advice.ts';
import { Game } from '../../workshop/host/game.ts';
import { logText } from '../../workshop/host/log-text.ts';
import type { Reply, Tick } from '../../workshop/host/messages.ts';

declare const update: unknown, draw: unknown;

const scope = globalThis;
const early: Reply[] = [];
let reply = (message: Reply): void => void early.push(message);

const game = new Game(
  () => ({
    update: typeof update === 'undefined' ? undefined : update,
    draw: typeof draw === 'undefined' ? undefined : draw,
  }),
  (message) => reply(message),
);

let failed = false;
function fail(thrown: unknown, line?: number): void {
  if (failed) return;
  failed = true;
  const stack = thrown instanceof Error ? thrown.stack?.slice(0, 10_000) : undefined;
  reply({ type: 'thrown', error: logText([thrown]), stack, line });
}

// The reader's functions are hoisted above this, and a name of theirs wins.
for (const [name, value] of Object.entries(game.globals))
  if (!Object.hasOwn(scope, name)) Object.assign(scope, { [name]: value });
for (const method of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'] as const)
  scope.console[method] = (...parts: unknown[]) => game.log(parts);
// Chromium's ten calls may not reach from inside the library to the reader's line.
Object.assign(Error, { stackTraceLimit: 50 });

// From the prototype, since the reader may have a function of this name too.
const listen = EventTarget.prototype.addEventListener.bind(scope) as Window['addEventListener'];
// A worker would take a listener for keys or clicks, and never call it.
function refuseListener(): never {
  throw new Error(NO_EVENTS);
}
if (!Object.hasOwn(scope, 'addEventListener'))
  Object.assign(scope, { addEventListener: refuseListener });
listen('error', (event) => {
  event.preventDefault();
  fail(event.error ?? event.message, event.lineno);
});
listen('unhandledrejection', (event) => {
  event.preventDefault();
  fail(event.reason);
});
listen(
  'message',
  (event: MessageEvent<OffscreenCanvas[]>) => {
    event.stopImmediatePropagation();
    const [port] = event.ports;
    reply = (message) => port.postMessage(message);
    early.forEach(reply);
    game.attach(event.data);
    port.onmessage = ({ data }: MessageEvent<Tick>) => {
      // What it throws is left to the error event, which knows the line even of a thrown string.
      if (!failed) game.tick(data);
    };
  },
  { once: true },
);

// From here on the time is the reader's, and the page starts to count it.
scope.postMessage('begun');
Object.assign(scope, { postMessage: undefined });
