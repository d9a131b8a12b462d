// The sandboxed frame. It has no origin and no network, and does nothing but start the worker.

/** The site's own policy allows this script by its hash, since a `srcdoc` frame inherits that policy. */
export const FRAME_SCRIPT = `onmessage = ({ data, ports: [calls, status] }) => {
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.onerror = (event) => {
    event.preventDefault();
    status.postMessage({ error: String(event.message).slice(0, 300), line: event.lineno });
  };
  worker.postMessage(null, [calls]);
  status.onmessage = () => worker.terminate();
  status.postMessage({});
};`;

export const FRAME_DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; worker-src blob:"><script>${FRAME_SCRIPT}</script>`;
