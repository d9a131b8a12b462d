// The script of the worker that runs a reader's code. It is text, since that worker can fetch nothing.

export const MOST_LOG_LINES = 40;

const HARNESS = `
self.postMessage = undefined;
let port, crashed, logged = 0; const early = [];
const post = (message) => (port ? port.postMessage(message) : early.push(message));
const plain = (value, depth) => {
  if (typeof value === 'string') return value.slice(0, 200);
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return 'a ' + typeof value;
  if (typeof value !== 'object' || value === null) return value;
  if (depth > 3) return '…';
  const copy = (key) => [key.slice(0, 40), plain(value[key], depth + 1)];
  if (Array.isArray(value)) return Array.from(value.slice(0, 12), (item) => plain(item, depth + 1));
  return Object.fromEntries(Object.keys(value).slice(0, 12).map(copy));
};
for (const method of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir']) {
  console[method] = (...parts) => {
    if (logged++ <= ${MOST_LOG_LINES}) post({ log: parts.slice(0, 8).map((part) => plain(part, 0)) });
  };
}
// Functions are hoisted, so they would still answer after an error at the top level.
self.addEventListener('error', () => (crashed = true));
self.addEventListener('message', ({ ports }) => {
  port = ports[0];
  early.forEach(post);
  port.onmessage = ({ data: args }) => {
    if (crashed) return;
    try {
      post({ value: plain(find()(...args), 0) });
    } catch (error) {
      post({ error: String(error).slice(0, 300), stack: String(error && error.stack).slice(0, 3000) });
    }
  };
}, { once: true });`;

/** The reader's code comes last and unwrapped, so its errors are its own. Line 1 of it is `firstLine`. */
export function workerSource(
  name: string,
  prelude: string,
  code: string,
): { source: string; firstLine: number } {
  const missing = JSON.stringify(
    `There is no function named ${name}. Keep the name that the starter gave it.`,
  );
  const find = `() => { if (typeof ${name} !== 'function') throw ${missing}; return ${name}; }`;
  const before = `(() => {\n${prelude}\n})();\n((find) => {${HARNESS}\n})(${find});\n`;
  return {
    source: before + code.replace(/^export (default )?/gm, ''),
    firstLine: before.split('\n').length,
  };
}
