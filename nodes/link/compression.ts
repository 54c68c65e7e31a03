// zlib streams, whose checksum tells a damaged link from a sound one.

/** A browser expands each piece whole, by up to a thousand times, before the limit can be checked. */
const PIECE_BYTES = 4096;

export async function compress(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Stops as soon as the text passes `limit` bytes. */
export async function expand(
  bytes: Uint8Array<ArrayBuffer>,
  limit: number,
): Promise<{ text: string } | { failure: 'damaged' | 'too-large' }> {
  let fed = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (source) => (fed < bytes.length ? source.enqueue(bytes.subarray(fed, (fed += PIECE_BYTES))) : source.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      size += piece.value.length;
      if (size > limit) {
        await reader.cancel();
        return { failure: 'too-large' };
      }
      text += decoder.decode(piece.value, { stream: true });
    }
  } catch {
    return { failure: 'damaged' };
  }
  return { text };
}
