/** Few enough for the arguments of one call. */
const PIECE = 0x4000;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE) text += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(text);
}

export function fromBase64(encoded: string): Uint8Array | undefined {
  try {
    const text = atob(encoded);
    return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  } catch {
    return undefined;
  }
}
