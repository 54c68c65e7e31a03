/** What a rig file may hold. Below these limits, reading takes linear time. */
export const LIMITS = { bytes: 50_000_000, nodes: 100_000, nesting: 100 } as const;

/** Thrown inside the reader when the text is no rig at all. `parseRig` turns it into a problem. */
export class Refusal extends Error {}

export function tooLargeMessage(bytes: number): string {
  const size = Math.ceil(bytes / 100_000) / 10;
  return `The file is ${size} MB, and a rig file may be at most ${LIMITS.bytes / 1e6} MB. Split the rig into several.`;
}
