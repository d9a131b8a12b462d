// The sandboxed frame. It has no origin and no network, and does nothing but start the worker.

/** The site's own policy allows this script by its hash, since a `srcdoc` frame inherits that policy. */
export const FRAME_SCRIPT = `onmessage = ({ data, ports: [calls, status] }) => {
  onmessage = null;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.onerror = (event) => {
      event.preventDefault();
      const error = event.message?.slice(0, 300);
      status.postMessage(error ? { error, line: event.lineno } : { refused: 'it blocked the worker' });
    };
    worker.postMessage(null, [calls]);
    status.onmessage = () => worker.terminate();
    status.postMessage({});
  } catch (error) {
    status.postMessage({ refused: String(error).slice(0, 300) });
  }
};`;

export const FRAME_DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; worker-src blob:"><script>${FRAME_SCRIPT}</script>`;
