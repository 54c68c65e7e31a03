// A rig's colours are sRGB, and those of glTF are linear.

/** Newton's method for r⁵ = x, since `Math.pow` differs between browsers. */
function fifthRoot(x: number): number {
  let root = 1;
  for (let i = 0; i < 24; i++) root = (4 * root + x / (root * root * root * root)) / 5;
  return root;
}

/** linear = ((c + 0.055) / 1.055)^2.4, and c / 12.92 near black. */
const LINEAR = Array.from({ length: 256 }, (_, byte) => {
  const base = (byte / 255 + 0.055) / 1.055;
  return byte <= 10 ? byte / 255 / 12.92 : base * base * fifthRoot(base * base);
}).map((value) => Math.round(value * 1e6) / 1e6);

export const factorOfColor = (color: string): number[] => [
  ...[1, 3, 5].map((at) => LINEAR[parseInt(color.slice(at, at + 2), 16)]),
  1,
];

export function colorOfFactor(factor: readonly number[]): string {
  const byteOf = (value: number): number =>
    Math.max(
      0,
      LINEAR.findLastIndex((linear) => linear <= value + 1e-5),
    );
  return `#${[0, 1, 2].map((i) => byteOf(factor[i]).toString(16).padStart(2, '0')).join('')}`;
}
