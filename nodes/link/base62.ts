// Bytes as letters and digits. Base64's other two signs are what chat programs take for emphasis or for a link's end.

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = DIGITS.length;
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

/** Five bytes make seven digits: 62⁷ > 256⁵, and both are exact in a double. */
export const BLOCK = { bytes: 5, digits: 7 } as const;

export const digitsFor = (byteCount: number): number => Math.ceil(byteCount / BLOCK.bytes) * BLOCK.digits;

/** The last block is filled up with zeros. */
export function toBase62(bytes: Uint8Array): string {
  const codes = new Uint8Array(digitsFor(bytes.length));
  for (let from = 0, to = 0; from < bytes.length; from += BLOCK.bytes, to += BLOCK.digits) {
    let value = 0;
    for (let i = 0; i < BLOCK.bytes; i++) value = value * 256 + (bytes[from + i] ?? 0);
    for (let i = BLOCK.digits - 1; i >= 0; i--, value = Math.floor(value / BASE)) {
      codes[to + i] = DIGITS.charCodeAt(value % BASE);
    }
  }
  return new TextDecoder().decode(codes);
}

/** Takes whole blocks of letters and digits. Undefined if one of them stands for no five bytes. */
export function fromBase62(digits: string): Uint8Array<ArrayBuffer> | undefined {
  const bytes = new Uint8Array((digits.length / BLOCK.digits) * BLOCK.bytes);
  for (let from = 0, to = 0; from < digits.length; from += BLOCK.digits, to += BLOCK.bytes) {
    let value = 0;
    for (let i = 0; i < BLOCK.digits; i++) value = value * BASE + VALUES[digits.charCodeAt(from + i)];
    for (let i = BLOCK.bytes - 1; i >= 0; i--, value = Math.floor(value / 256)) bytes[to + i] = value % 256;
    if (value > 0) return undefined;
  }
  return bytes;
}
