// Text squeezed into characters that survive in a link.

async function readAll(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  mostBytes: number,
): Promise<Blob> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new RangeError(`it unpacks to more than ${mostBytes / 1e6} MB`);
    }
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

export async function pack(text: string): Promise<string> {
  const squeezed = await readAll(
    new Blob([text]).stream().pipeThrough(new CompressionStream('deflate')),
    Infinity,
  );
  const binary = Array.from(new Uint8Array(await squeezed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  ).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws a RangeError as soon as the text passes `mostBytes`, and another error if it is damaged. */
export async function unpack(packed: string, mostBytes: number): Promise<string> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  // Small pieces, so that little is unpacked before the limit is looked at.
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (queue) =>
      offset < bytes.length ? queue.enqueue(bytes.slice(offset, (offset += 1024))) : queue.close(),
  });
  return (await readAll(pieces.pipeThrough(new DecompressionStream('deflate')), mostBytes)).text();
}
